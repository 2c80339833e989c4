# Takes a knight from a corner to every square, once each.
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1)]
JUMPS += [(-dr, -dc) for dr, dc in JUMPS]


def knights_tour(rows, cols):
    board = [[0] * cols for _ in range(rows)]

    def visit(row, col, move):
        board[row][col] = move  # choose
        if move == rows * cols:
            return True
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            inside = 0 <= r < rows and 0 <= c < cols
            is_free = inside and board[r][c] == 0
            if is_free and visit(r, c, move + 1):  # explore
                return True
        board[row][col] = 0  # unchoose
        return False

    return board if visit(0, 0, 1) else None
