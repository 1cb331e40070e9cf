"""A right solution of 14442, to try with `gridbreach stress`."""

from collections import deque


def shortest(grid: list[str], budget: int) -> int:
    """The cells on the shortest route from corner to corner, or -1."""
    rows, cols = len(grid), len(grid[0])
    # The most breaks that any route had left on each cell. Routes arrive in order of
    # length, so a later one matters only if it has more.
    most_left = [[-1] * cols for _ in grid]
    most_left[0][0] = budget
    queue = deque([(0, 0, budget, 1)])
    while queue:
        row, col, left, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return cells
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols:
                still_left = left - int(grid[r][c])
                if still_left > most_left[r][c]:
                    most_left[r][c] = still_left
                    queue.append((r, c, still_left, cells + 1))
    return -1


if __name__ == "__main__":
    height, _, breaks = map(int, input().split())
    print(shortest([input() for _ in range(height)], breaks))
