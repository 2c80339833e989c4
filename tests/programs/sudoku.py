import sys

grid = [0 if cell == "." else int(cell) for cell in sys.argv[1]]


def fits(row, col, digit):
    in_row = digit in grid[9 * row : 9 * row + 9]
    in_column = digit in grid[col::9]
    corner = 27 * (row // 3) + 3 * (col // 3)
    in_box = any(grid[corner + 9 * (at // 3) + at % 3] == digit for at in range(9))
    return not (in_row or in_column or in_box)


def solve():
    if 0 not in grid:
        return True
    row, col = divmod(grid.index(0), 9)
    for digit in range(1, 10):
        if fits(row, col, digit):
            print(f"Placing {digit} at ({row}, {col})")
            grid[9 * row + col] = digit
            if solve():
                return True
            print(f"Resetting ({row}, {col}) to 0")
            grid[9 * row + col] = 0
    return False


print("Solved!" if solve() else "No solution")
