"""The numbers of the format. A word has 32 bits, of which the lowest two say what it is."""

from enum import IntEnum

MAGIC = b"unchoose recording 1\n"

INTEGER, OBJECT, START, LINE_START = range(4)
LARGEST_INTEGER = (1 << 29) - 1


class Shape(IntEnum):
    """What a definition describes."""

    TEXT = 0
    ATOM = 1
    TUPLE = 2
    LIST = 3
    SET = 4
    DICT = 5
    INSTANCE = 6


class Fixed(IntEnum):
    """The events that every recording may have. The program's own sites are numbered after them."""

    PROGRAM = 0
    FUNCTION = 1
    VARIABLE = 2
    SITE = 3
    OUTPUT = 4
    BRIEF = 5
    END = 6


class Kind(IntEnum):
    """What happens at a site, which is a place in the program."""

    LINE = 0
    RECURSION = 1
    STORE = 2
    LOOP = 3
    CALL = 4
    RETURN = 5
    LEAVE = 6
    YIELD = 7
    RESUME = 8
    CHANGE = 9
    REJECT = 10
    CASE = 11


# What a change does to its object, as words.
PUT, ADD, REMOVE, REPLACE = (number << 2 for number in range(4))


def start(number: int, tag: int = START) -> int:
    """The word that starts an event or a definition."""
    return number << 2 | tag
