# Finds the shortest round trip through all the cities.
def salesman(miles):
    cities = range(len(miles))
    nearest = [sorted(row)[1] for row in miles]
    tour, best = [0], float("inf")

    def visit(here, length):
        nonlocal best
        left = [c for c in cities if c not in tour]
        ahead = sum(nearest[c] for c in [here] + left)
        bound = length + (ahead if left else miles[here][0])
        if bound >= best:
            return
        if not left:
            best = bound
            print(tour + [0], "is", best, "miles")
        for city in left:
            tour.append(city)  # choose
            visit(city, length + miles[here][city])
            tour.pop()  # unchoose

    visit(0, 0)
    return best
