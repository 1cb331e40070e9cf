"""A solution of 14442 with the commonest mistake, to try with `gridbreach stress`."""

from collections import deque


def shortest(grid: list[str], budget: int) -> int:
    """Wrong: only the first route to reach a cell goes on, whatever it has spent."""
    rows, cols = len(grid), len(grid[0])
    seen = {(0, 0)}
    queue = deque([(0, 0, budget, 1)])
    while queue:
        row, col, left, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return cells
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen:
                still_left = left - int(grid[r][c])
                if still_left >= 0:
                    seen.add((r, c))
                    queue.append((r, c, still_left, cells + 1))
    return -1


if __name__ == "__main__":
    height, _, breaks = map(int, input().split())
    print(shortest([input() for _ in range(height)], breaks))
