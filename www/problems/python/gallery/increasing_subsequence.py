# Finds a longest subsequence that only goes up.
def longest(numbers, chosen):
    best = chosen
    for i, number in enumerate(numbers):
        if not chosen or number > chosen[-1]:
            later = numbers[i + 1 :]
            found = longest(later, chosen + [number])
            best = max(best, found, key=len)
    return best
