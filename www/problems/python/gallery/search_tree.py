# The cost of the best binary search tree.
# The keys are A, B, C and so on.
def least_cost(searches):
    times = {chr(65 + i): n for i, n in enumerate(searches)}

    def best(keys):
        return min([tree(keys, root) for root in keys])

    def tree(keys, root):
        cost = sum(times[key] for key in keys)
        for side in filter(None, keys.split(root)):
            cost += best(side)
        return cost

    return best("".join(times))
