# Makes two teams whose weights are as close as can be.
def tug_of_war(weights, left, right):
    if not weights:
        gap = abs(sum(left) - sum(right))
        return gap, left, right
    first, rest = weights[0], weights[1:]
    on_left = tug_of_war(rest, left + [first], right)
    on_right = tug_of_war(rest, left, right + [first])
    return min(on_left, on_right)
