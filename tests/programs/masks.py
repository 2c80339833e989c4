import sys

n = int(sys.argv[1])
full = (1 << n) - 1


def solve(row, cols, left, right):
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        print("choose", row, bit.bit_length() - 1)
        solve(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1)


solve(0, 0, 0, 0)
