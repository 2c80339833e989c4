# Marks a way from the top left corner to the exit, E.
def escape(rows):
    maze = [list(row) for row in rows]
    height, width = len(maze), len(maze[0])

    def is_open(r, c):
        inside = 0 <= r < height and 0 <= c < width
        return inside and maze[r][c] in ".E"

    def walk(row, col):
        if maze[row][col] == "E":
            return True
        maze[row][col] = "*"  # choose
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = row + dr, col + dc
            if is_open(r, c) and walk(r, c):  # explore
                return True
        maze[row][col] = "."  # unchoose
        return False

    if walk(0, 0):
        return ["".join(row) for row in maze]
