# Drops one letter at a time, always leaving a word.
def shrink(word, words, chosen):
    if len(word) == 1:
        print(chosen)
        return
    for i in range(len(word)):
        shorter = word[:i] + word[i + 1 :]
        if shorter in words:
            chosen.append(shorter)  # choose
            shrink(shorter, words, chosen)  # explore
            chosen.pop()  # unchoose
