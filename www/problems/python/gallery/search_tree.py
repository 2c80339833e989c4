# Prints the best binary search tree, and returns its cost.
# The keys are A, B, C and so on.
def least_cost(searches):
    times = {chr(65 + i): n for i, n in enumerate(searches)}
    roots = {}

    def best(keys):
        costs = [tree(keys, root) for root in keys]
        roots[keys] = keys[costs.index(min(costs))]
        return min(costs)

    def tree(keys, root):
        cost = sum(times[key] for key in keys)
        for side in filter(None, keys.split(root)):
            cost += best(side)
        return cost

    def shape(keys):
        if len(keys) < 2:
            return keys or "-"
        left, root, right = keys.partition(roots[keys])
        return f"{root}({shape(left)}, {shape(right)})"

    cost = best("".join(times))
    print(shape("".join(times)))
    return cost
