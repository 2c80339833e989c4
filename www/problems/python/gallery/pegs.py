# Jumps pegs (1) into holes (0) until one is left.
PEG, HOLE = "●", "."


def pegs(start):
    return solve([PEG if it else HOLE for it in start])


def solve(row):
    if row.count(PEG) == 1:
        return True
    for peg, hole in jumps(row):
        over = (peg + hole) // 2
        row[peg], row[over], row[hole] = HOLE, HOLE, PEG  # choose
        if solve(row):  # explore
            return True
        row[peg], row[over], row[hole] = PEG, PEG, HOLE  # unchoose
    return False


def jumps(row):
    for i in range(len(row) - 2):
        if row[i : i + 3] == [PEG, PEG, HOLE]:
            yield i, i + 2
        if row[i : i + 3] == [HOLE, PEG, PEG]:
            yield i + 2, i
