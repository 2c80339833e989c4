# Prints every roll of the dice that makes the total.
def dice_sum(dice, total):
    rolls = []

    def roll(needed):
        if len(rolls) == dice:
            print(rolls)
            return
        # Each later die adds from 1 to 6.
        later = dice - len(rolls) - 1
        least, most = needed - 6 * later, needed - later
        for face in range(1, 7):
            if face < least:
                continue
            if face > most:
                break
            rolls.append(face)  # choose
            roll(needed - face)  # explore
            rolls.pop()  # unchoose

    roll(total)
