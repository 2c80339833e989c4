# Prints every balanced string of n pairs of parentheses.
def parentheses(n, text=""):
    opened, closed = text.count("("), text.count(")")
    if closed == n:
        print(text)
        return
    if opened < n:
        parentheses(n, text + "(")
    if closed < opened:
        parentheses(n, text + ")")
