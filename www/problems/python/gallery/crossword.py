# Fills a square so that each row and column is a word.
def crossword(words, rows):
    if len(rows) == len(words[0]):
        print(rows)
        return
    for word in words:
        rows.append(word)  # choose
        bad_column = starts_no_word(rows, words)
        if not bad_column:
            crossword(words, rows)  # explore
        rows.pop()  # unchoose


def starts_no_word(rows, words):
    for letters in zip(*rows):
        column = "".join(letters)
        if not any(w.startswith(column) for w in words):
            return column
    return ""
