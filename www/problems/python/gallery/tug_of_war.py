# How close in weight can two teams be?
def tug_of_war(weights, left, right):
    if not weights:
        return abs(sum(left) - sum(right))
    first, rest = weights[0], weights[1:]
    on_left = tug_of_war(rest, left + [first], right)
    on_right = tug_of_war(rest, left, right + [first])
    return min(on_left, on_right)
