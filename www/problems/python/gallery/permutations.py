# Prints the items in every order.
def permutations(items, chosen):
    if not items:
        print(chosen)
        return
    for i, item in enumerate(items):
        rest = items[:i] + items[i + 1 :]
        chosen.append(item)  # choose
        permutations(rest, chosen)  # explore
        chosen.pop()  # unchoose
