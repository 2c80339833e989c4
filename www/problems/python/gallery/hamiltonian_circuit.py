# Prints every round trip that visits each vertex once.
def circuits(graph, path):
    here = path[-1]
    if len(path) == len(graph) and path[0] in graph[here]:
        print(path + [path[0]])
        return
    unvisited = [v for v in graph[here] if v not in path]
    for vertex in unvisited:
        path.append(vertex)  # choose
        circuits(graph, path)  # explore
        path.pop()  # unchoose
