def permute(items, path):
    if len(path) == len(items):
        print(path)
        return
    for item in items:
        if item not in path:
            path.append(item)
            permute(items, path)
            path.pop()


permute([1, 2, 3], [])
