# Prints every way to split the text into words.
def split(text, words, chosen):
    if not text:
        print(" ".join(chosen))
        return
    for word in words:
        if text.startswith(word):
            rest = text[len(word) :]
            chosen.append(word)  # choose
            split(rest, words, chosen)  # explore
            chosen.pop()  # unchoose
