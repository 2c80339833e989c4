# Prints every way to pick k of the items.
def combinations(items, k, chosen):
    if len(chosen) == k:
        print(chosen)
        return
    for i, item in enumerate(items):
        later = items[i + 1 :]
        chosen.append(item)  # choose
        combinations(later, k, chosen)  # explore
        chosen.pop()  # unchoose
