# Finds a longest subsequence that only goes up.
def longest(numbers, chosen):
    best = chosen
    for i, number in enumerate(numbers):
        later = [n for n in numbers[i:] if n > number]
        found = longest(later, chosen + [number])
        best = max(best, found, key=len)
    return best
