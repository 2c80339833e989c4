import sys

n = int(sys.argv[2])


def solve(domains):
    if not domains or not all(domains.values()):
        return
    row = min(domains, key=lambda it: len(domains[it]) if sys.argv[1] == "mrv" else it)
    for col in domains[row]:
        print("choose", row, col)
        solve(
            {
                other: [c for c in cols if abs(c - col) not in (0, abs(other - row))]
                for other, cols in domains.items()
                if other != row
            }
        )


solve({row: list(range(n)) for row in range(n)})
