import sys

n = int(sys.argv[1])
columns, diagonals, antidiagonals = set(), set(), set()
queens = []


def is_safe(row, col):
    return col not in columns and row - col not in diagonals and row + col not in antidiagonals


def solve(row):
    if row == n:
        print("Solution found:", queens)
        return
    for col in range(n):
        print("  " * row + f"Trying row {row}, column {col}")
        if not is_safe(row, col):
            print("  " * row + f"\u274c Cannot place Q at ({row},{col})")
            continue
        print("  " * row + f"\u2705 \033[32mPlacing queen at ({row}, {col})\033[0m")
        queens.append(col)
        columns.add(col)
        diagonals.add(row - col)
        antidiagonals.add(row + col)
        solve(row + 1)
        print("  " * row + f"Removing queen from ({row}, {col})")
        queens.pop()
        columns.discard(col)
        diagonals.discard(row - col)
        antidiagonals.discard(row + col)


print(f"Placing {n} queens on a {n}x{n} board using backtracking")
solve(0)
