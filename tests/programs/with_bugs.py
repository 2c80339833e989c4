"""Right programs in several styles, and the bugs that students put in them, as edits of their text.

Prints a JSON list: for each style, bug and puzzle, what that program printed.
"""

import json

# What each style of N-Queens keeps: its start, its test, and how it makes and undoes a choice.
QUEENS = {
    "sets": (
        "cols, down, up = set(), set(), set()",
        "b not in cols and a - b not in down and a + b not in up",
        "cols.add(b); down.add(a - b); up.add(a + b)",
        "cols.discard(b); down.discard(a - b); up.discard(a + b)",
    ),
    "grid": (
        "grid = [[0] * n for _ in range(n)]",
        "not any(grid[i][j] and (j == b or i - j == a - b or i + j == a + b)"
        " for i in range(a) for j in range(n))",
        "grid[a][b] = 1",
        "grid[a][b] = 0",
    ),
    "pairs": (
        "placed = []",
        "not any(j == b or i - j == a - b or i + j == a + b for i, j in placed)",
        "placed.append((a, b))",
        "placed.pop()",
    ),
    "list": (
        "cols = []",
        "not any(j == b or i - j == a - b or i + j == a + b for i, j in enumerate(cols))",
        "cols.append(b)",
        "cols.pop()",
    ),
    "indexed list": (
        "cols = []",
        "not any(j == b or i - j == a - b or i + j == a + b for i, j in enumerate(cols[:a]))",
        "cols.append(b)",
        "cols.pop()",
    ),
}
SUDOKU = {
    "first empty cell": (
        "cell = lambda a: grid.index(0) if 0 in grid else None",
        "all(grid[i] != b for i in range(len(grid)) if row(i) == row(at) or col(i) == col(at) or box(i) == box(at))",
        "grid[at] = b",
        "grid[at] = 0",
    ),
}
SUDOKU["list of empty cells"] = (
    "cell = ([i for i, it in enumerate(grid) if not it] + [None]).__getitem__",
    *SUDOKU["first empty cell"][1:],
)
COLOURING = {
    "array": (
        "colour = [0] * n",
        "all(colour[i] != b for i in near(a))",
        "colour[a] = b",
        "colour[a] = 0",
    ),
    "list": (
        "colour = []",
        "all(colour[i] != b for i in near(a) if i < a)",
        "colour.append(b)",
        "colour.pop()",
    ),
}

SEARCH = """
{start}
def solve(a):
    {where}
    if {done}:
        print("Solution found")
        return True
    for b in range({values}):
        {tries}
        if {test}:
            {make}
            {places}
            if solve(a + 1) and not wants_all:
                return True
            {undo}
            {removes}
            pass  # after the call
        else:
            {rejects}
            pass  # otherwise
        pass  # after the test
    return False
solve(0)
"""

# What a program prints. CHOICE stands for its numbers.
VOICES = {
    "choices only": {"places": "choose"},
    "with undo": {"places": "Placing at", "removes": "Removing from"},
    "with conflicts": {"places": "put", "rejects": "Not safe:", "removes": "undo"},
    "tries only": {"tries": "Trying"},
}

LOOPS = {
    "return after the call": ("pass  # after the call", "return False"),
    "else return": ("pass  # otherwise", "return False"),
    "return after the test": ("pass  # after the test", "return False"),
    "loop one short": ("):\n        pass  # tries", " - 1):\n        pass  # tries"),
}


class TooLong(Exception):
    """A test that leaves out a rule can print millions of lines. Its trace is then cut off."""


def output_of(source, names):
    lines = []

    def record(*words):
        if len(lines) == 1500:
            raise TooLong
        lines.append(" ".join(map(str, words)))

    try:
        exec(source, {**names, "print": record})
    except TooLong:
        return lines, True
    return lines, False


def runs(problem, styles, puzzles, parts, rule_bugs):
    for style, (start, test, make, undo) in styles.items():
        lists = "pop" in undo and style != "pairs"
        forgets = "no pop" if lists else "no undo" if problem == "queens" else "no reset"
        bugs = {"none": ("", ""), forgets: (undo, "pass"), **LOOPS, **rule_bugs}
        if style == "sets":
            bugs["half an undo"] = ("; up.discard(a + b)", "")
        for voice, words in VOICES.items():
            prints = {
                key: f"pass  # {key}" if key not in words else f"pass  # {key}\n{' ' * indent}print({words[key]!r}, {parts['choice']})"
                for key, indent in {"tries": 8, "places": 12, "removes": 12, "rejects": 12}.items()
            }
            right = SEARCH.format(start=start, test=test, make=make, undo=undo, **parts, **prints)
            for options, names in puzzles:
                for wants_all in [False, True] if options.get("n", 0) < 8 else [False]:
                    for bug, edit in bugs.items():
                        if edit[0] not in right:
                            continue
                        source = right.replace(*edit)
                        lines, is_cut = output_of(source, {**names(), "wants_all": wants_all})
                        yield {
                            "program": f"{problem}, {style}, {voice}",
                            "bug": bug,
                            "options": {**options, "problem": problem, "all": wants_all},
                            "trace": "\n".join(lines),
                            "isCut": is_cut,
                        }


def queens(n):
    return {"n": n}, lambda: {"n": n}


def sudoku(text):
    side = int(len(text) ** 0.5)
    step = int(side**0.5)
    return {"input": text}, lambda: {
        "grid": [int(it) for it in text.replace(".", "0")],
        "side": side,
        "row": lambda i: i // side,
        "col": lambda i: i % side,
        "box": lambda i: (i // side // step, i % side // step),
    }


def graph(text, colours):
    edges = [[int(it) for it in pair] for pair in text.split()]
    options = {"input": "\n".join(f"{one} -- {other}" for one, other in edges), "colours": colours}
    return options, lambda: {
        "n": 1 + max(map(max, edges)),
        "k": colours,
        "near": lambda a: [sum(pair) - a for pair in edges if a in pair],
    }


def all_runs():
    parts = {"where": "", "done": "a == n", "values": "n", "choice": "a, b"}
    bugs = {
        "no antidiagonals": (" or i + j == a + b", ""),
        "no columns": ("j == b or ", ""),
        "no diagonals": (" and a - b not in down", ""),
        "tests one row": ("for i, j in placed", "for i, j in placed[-1:]"),
        "base case too soon": ("a == n", "a == n - 1"),
    }
    puzzles = [queens(n) for n in [4, 5, 6, 8]]
    for levels, choice in {"row": "a, b", "column": "b + 1, a + 1"}.items():
        styles = QUEENS if levels == "row" else {"grid": QUEENS["grid"]}
        for run in runs("queens", styles, puzzles, {**parts, "choice": choice}, bugs):
            yield {**run, "program": f"{run['program']}, by {levels}"}

    parts = {"where": "at = cell(a)", "done": "at is None", "values": "1, side + 1", "choice": "row(at), col(at), b"}
    puzzles = [
        sudoku("...3.4.....2.3.."),
        sudoku("..45..9.8..57...4..8..3..5..5...7..3..63.85..93.21.764..2.....9417...6......561.."),
    ]
    bugs = {"no boxes": (" or box(i) == box(at)", "")}
    for run in runs("sudoku", SUDOKU, puzzles, parts, bugs):
        yield run

    parts = {"where": "", "done": "a == n", "values": "1, k + 1", "choice": "a, b"}
    puzzles = [graph("02 03 12 14 23 24 34", 3), graph("02 13 23 04 14 25 35 45 05", 3)]
    yield from runs("colouring", COLOURING, puzzles, parts, {})


print(json.dumps(list(all_runs())))
