# Prints every way to place n queens so that none attack.
def queens(n):
    cols = []

    def is_safe(row, col):
        for r, c in enumerate(cols):
            if c == col or abs(c - col) == row - r:
                return False
        return True

    def place(row):
        if row == n:
            print(cols)
            return
        for col in range(n):
            if is_safe(row, col):
                cols.append(col)  # choose
                place(row + 1)  # explore
                cols.pop()  # unchoose

    place(0)
