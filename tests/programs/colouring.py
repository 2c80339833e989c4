import sys

edges = [pair.split() for pair in sys.argv[1].split("\n")]
vertices = sorted({name for pair in edges for name in pair})
colours = ["Blue", "ochre", "RED"]
given = {}


def solve(index):
    if index == len(vertices):
        print("Solution:", given)
        return
    vertex = vertices[index]
    others = [other for pair in edges if vertex in pair for other in pair if other != vertex]
    for colour in colours:
        if all(given.get(other) != colour for other in others):
            print(f"Assigning {colour} to {vertex}")
            given[vertex] = colour
            solve(index + 1)
            print(f"Backtracking from {vertex}")
            del given[vertex]


solve(0)
