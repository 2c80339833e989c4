# Fills a square so that each row and column is a word.
def crossword(words, rows):
    if len(rows) == len(words[0]):
        print(rows)
        return
    for word in words:
        if fits(rows + [word], words):
            rows.append(word)  # choose
            crossword(words, rows)  # explore
            rows.pop()  # unchoose


def fits(rows, words):
    for letters in zip(*rows):
        start = "".join(letters)
        if not any(w.startswith(start) for w in words):
            return False
    return True
