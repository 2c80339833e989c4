# Prints every roll of the dice that makes the total.
def dice_sum(dice, total):
    rolls = []

    def can_make(needed):
        left = dice - len(rolls) - 1
        return left <= needed <= 6 * left

    def roll(needed):
        if len(rolls) == dice:
            print(rolls)
            return
        for face in range(1, 7):
            if can_make(needed - face):
                rolls.append(face)  # choose
                roll(needed - face)  # explore
                rolls.pop()  # unchoose

    roll(total)
