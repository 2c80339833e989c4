# Jumps pegs (1) over pegs into holes (0) until one is left.
def pegs(row):
    if sum(row) == 1:
        return True
    for i in range(len(row) - 2):
        before = row[i : i + 3]
        if before in ([1, 1, 0], [0, 1, 1]):
            after = [1 - hole for hole in before]
            row[i : i + 3] = after  # choose
            if pegs(row):  # explore
                return True
            row[i : i + 3] = before  # unchoose
    return False
