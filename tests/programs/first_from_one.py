import sys

n = int(sys.argv[1])
x = {}


def place(k):
    if k > n:
        return True
    for i in range(n, 0, -1):
        if all(x[j] != i and abs(x[j] - i) != k - j for j in range(1, k)):
            x[k] = i
            print(f"Placed queen on: {k},{i}")
            if place(k + 1):
                return True
            print(f"Undo queen {k} at column {i}")
        else:
            print(f"({k}, {i}) is not safe")
    print(f"No safe square in row {k}, backtracking")
    return False


print("Enter n: ", end="")
print("Solution" if place(1) else "No solution exists")
