# Can the player win? Taking the last stone wins.
def can_win(stones, takes, player="A"):
    other = "B" if player == "A" else "A"
    moves = [take for take in takes if take <= stones]
    for take in moves:
        if not can_win(stones - take, takes, other):
            return True
    return False
