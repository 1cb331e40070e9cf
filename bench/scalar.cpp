// Problem 14442 as a strong contestant solves it: the input is the grid, and a breadth-first
// search comes back to a cell only with more breaks left.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

int main() {
    int rows, cols, budget;
    if (std::scanf("%d %d %d\n", &rows, &cols, &budget) != 3) return 2;
    const int stride = cols + 1;
    // Bit 0 is the wall; above it stands one more than the most breaks left on arrival.
    std::vector<uint8_t> cells(size_t(rows + 2) * stride, 0xFF);
    if (!std::fread(&cells[stride], 1, size_t(rows) * stride, stdin)) return 2;
    for (size_t at = stride, end = size_t(rows + 1) * stride; at < end; ++at)
        cells[at] = cells[at] == '\n' ? 0xFF : cells[at] & 1;

    uint8_t* const grid = cells.data();
    const int goal = rows * stride + cols - 1;
    struct Visit { int cell, left; };
    std::vector<Visit> wave{{stride, budget + 1}}, following;
    grid[stride] |= (budget + 1) << 1;
    int answer = 1;
    for (; grid[goal] < 2 && !wave.empty(); ++answer) {
        following.clear();
        for (const auto [cell, left] : wave)
            for (const int to : {cell + 1, cell + stride, cell - 1, cell - stride}) {
                const int wall = grid[to] & 1;
                if (left - wall > grid[to] >> 1) {
                    grid[to] = (left - wall) << 1 | wall;
                    following.push_back({to, left - wall});
                }
            }
        wave.swap(following);
    }
    std::printf("%d\n", grid[goal] < 2 ? -1 : answer);
}
