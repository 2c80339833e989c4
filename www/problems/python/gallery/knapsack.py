# Packs the most value that fits. Items are (weight, value).
def knapsack(items, capacity):
    items = sorted(items, key=lambda it: -it[1] / it[0])
    packed, best = [], 0

    def pack(i, room, value):
        nonlocal best
        if value > best:
            best = value
            print(packed, "is worth", best)
        if i == len(items):
            return
        weight, worth = items[i]
        bound = value + room * worth / weight
        if bound <= best:
            return
        if weight <= room:
            packed.append(items[i])  # choose
            pack(i + 1, room - weight, value + worth)
            packed.pop()  # unchoose
        pack(i + 1, room, value)

    pack(0, capacity, 0)
    return best
