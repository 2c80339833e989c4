# Prints every round trip that visits each vertex once.
def circuits(graph, path):
    here = path[-1]
    if len(path) == len(graph) and path[0] in graph[here]:
        print(path + [path[0]])
        return
    for vertex in graph[here]:
        if vertex not in path:
            path.append(vertex)  # choose
            circuits(graph, path)  # explore
            path.pop()  # unchoose
