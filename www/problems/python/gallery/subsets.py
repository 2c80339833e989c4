# Prints every subset of the items.
def subsets(items, chosen):
    if not items:
        print(chosen)
        return
    first, rest = items[0], items[1:]
    chosen.append(first)  # choose
    subsets(rest, chosen)  # explore with it
    chosen.pop()  # unchoose
    subsets(rest, chosen)  # explore without it
