# Solves a 4 x 4 or 9 x 9 Sudoku. A blank cell is 0.
def sudoku(grid):
    for row, cells in enumerate(grid):
        if 0 in cells:
            col = cells.index(0)
            for digit in range(1, len(grid) + 1):
                if fits(grid, row, col, digit):
                    grid[row][col] = digit  # choose
                    if sudoku(grid):  # explore
                        return True
                    grid[row][col] = 0  # unchoose
            return False
    print(grid)
    return True


def fits(grid, row, col, digit):
    size = 2 if len(grid) == 4 else 3
    top, left = row - row % size, col - col % size
    seen = grid[row] + [cells[col] for cells in grid]
    for cells in grid[top : top + size]:
        seen += cells[left : left + size]
    return digit not in seen
