# Jumps pegs (1) into holes (0) until one is left.
def pegs(row):
    if sum(row) == 1:
        return True
    for peg, hole in jumps(row):
        over = (peg + hole) // 2
        row[peg], row[over], row[hole] = 0, 0, 1  # choose
        if pegs(row):  # explore
            return True
        row[peg], row[over], row[hole] = 1, 1, 0  # unchoose
    return False


def jumps(row):
    for i in range(len(row) - 2):
        if row[i : i + 3] == [1, 1, 0]:
            yield i, i + 2
        if row[i : i + 3] == [0, 1, 1]:
            yield i + 2, i
