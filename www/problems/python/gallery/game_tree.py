# Can the next player win? Whoever takes the last one wins.
def can_win(stones, takes):
    for take in takes:
        left = stones - take
        if left >= 0 and not can_win(left, takes):
            return True
    return False
