# Finds the cost of the best binary search tree.
def least_cost(searches):
    """Key i is searched for searches[i] times."""
    if not searches:
        return 0
    costs = []
    for root in range(len(searches)):
        left = least_cost(searches[:root])
        right = least_cost(searches[root + 1 :])
        costs.append(left + right)
    return sum(searches) + min(costs)
