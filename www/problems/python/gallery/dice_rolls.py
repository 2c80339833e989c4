# Prints every way that the dice can fall.
def dice_rolls(dice, sides):
    rolls = []

    def roll():
        if len(rolls) == dice:
            print(rolls)
            return
        for face in range(1, sides + 1):
            rolls.append(face)  # choose
            roll()  # explore
            rolls.pop()  # unchoose

    roll()
