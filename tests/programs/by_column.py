import sys

n = int(sys.argv[1])
board = [[0] * n for _ in range(n)]
found = []


def attacked(row, col):
    return any(
        board[r][c] and (r == row or abs(r - row) == col - c) for r in range(n) for c in range(col)
    )


def solve(col):
    if col == n:
        found.append([line[:] for line in board])
        return
    for row in range(n):
        if not attacked(row, col):
            board[row][col] = 1
            print(f"[depth {col}] put Q at col={col}, row={row}")
            for line in board:
                print(*line)
            solve(col + 1)
            board[row][col] = 0
            print("Backtracking...")


solve(0)
for number, solution in enumerate(found, 1):
    print(f"Solution #{number}:")
    for line in solution:
        print(" ".join(".Q"[cell] for cell in line))
print(f"Found {len(found)} solutions")
