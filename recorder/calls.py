"""The call to record: one to propose from a signature, and LeetCode's way to write arguments."""

import ast
import re
from dataclasses import dataclass

from .scopes import Function, functions_of, name_of

# The first pattern that fits a parameter's annotation, or failing that its name, gives its value.
BY_ANNOTATION = [
    (r"list\[list\[str", '[["a", "b"], ["c", "d"]]'),
    (r"list\[list", "[[0, 1, 1], [1, 0, 0], [1, 0, 0]]"),
    (r"list\[str", '["a", "b", "ab"]'),
    (r"set\[str", '{"a", "b", "ab"}'),
    (r"list|sequence|iterable", "[1, 2, 3]"),
    (r"^bool", "False"),
]
BY_NAME = [
    (r"^digits$", '"23"'),
    (r"^(s|text|string|word|letters|chars)$|_str(ing)?$", '"aab"'),
    (r"^(words|names|word_?dict|dictionary)$", '["a", "b", "ab"]'),
    (r"^(board|grid|maze|matrix|graph)$", "[[0, 1, 1], [1, 0, 0], [1, 0, 0]]"),
    (r"^(path|chosen|cur|curr|current|partial|res|result|results|so_?far|acc)$", "[]"),
    (r"^(i|j|r|c|row|col|index|idx|pos|start|depth|level|total)$", "0"),
    (r"^(k|m)$", "2"),
    (r"^(arr|array|lst|seq|sequence|xs)$|[a-z]{2}s$", "[1, 2, 3]"),
]


@dataclass
class Entry:
    """A function that a person might call."""

    callee: str
    required: list[ast.arg]
    names: set[str]


def entries_of(module: ast.Module) -> list[Entry]:
    """The likeliest first: one that leads to recursion, and that no other function calls."""
    functions = {it.node: it for it in functions_of(module)[1:]}
    found: list[tuple[Function, Entry]] = []
    for node in module.body:
        owner = node if isinstance(node, ast.ClassDef) else None
        members = [
            it for it in (owner.body if owner else [node]) if isinstance(it, ast.FunctionDef)
        ]
        maker = next((it for it in members if it.name == "__init__"), None)
        prefix = f"{owner.name}({arguments_for(required_of(maker)[1:])})." if owner else ""
        for member in members:
            is_static = any(name_of(it) == "staticmethod" for it in member.decorator_list)
            required = required_of(member)[1 if owner and not is_static else 0 :]
            function = functions[member]
            if not member.name.startswith("__"):
                entry = Entry(prefix + member.name, required, set(function.parameters))
                found.append((function, entry))

    def rank(function: Function) -> tuple[bool, bool]:
        others = (it for it in functions.values() if it is not function and not it.circle)
        return function.is_helper, any(function.name in it.mentioned for it in others)

    return [entry for _, entry in sorted(found, key=lambda pair: rank(pair[0]))]


def required_of(node: ast.FunctionDef | None) -> list[ast.arg]:
    every = [*node.args.posonlyargs, *node.args.args] if node else []
    return every[: len(every) - len(node.args.defaults)] if node else []


def arguments_for(parameters: list[ast.arg]) -> str:
    return ", ".join(map(example_for, parameters))


def example_for(parameter: ast.arg) -> str:
    annotation = ast.unparse(parameter.annotation).lower() if parameter.annotation else ""
    typed = [value for pattern, value in BY_ANNOTATION if re.search(pattern, annotation)]
    named = [value for pattern, value in BY_NAME if re.search(pattern, parameter.arg.lower())]
    if annotation == "int":
        named = [it for it in named if it.isdigit()]
    elif annotation == "str":
        named = [*(it for it in named if it.startswith('"')), '"aab"']
    elif "[]" in named:
        return "[]"
    return [*typed, *named, "4"][0]


def propose(source: str) -> str | None:
    """A call to start from, if the program has a function. Its arguments are only examples."""
    try:
        entries = entries_of(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return None
    return f"{entries[0].callee}({arguments_for(entries[0].required)})" if entries else None


def spelled_out(call: str, source: str) -> str:
    """`nums = [1,2,3], k = 2` as a call. Anything else is left as it is."""
    text = re.sub(r"^\s*Input:", "", call).strip()
    # LeetCode's box of test cases has a line for each argument, or two.
    text = re.sub(r",?\s*\n\s*(?=\w+\s*=(?!=))", ", ", text)
    try:
        parsed = ast.parse(f"f({text}\n)", mode="eval").body
    except SyntaxError:
        return call.strip()
    if not isinstance(parsed, ast.Call) or parsed.args or not parsed.keywords:
        return call.strip()
    given = {it.arg for it in parsed.keywords}
    for entry in entries_of(ast.parse(source)):
        if {it.arg for it in entry.required} <= given <= entry.names:
            return f"{entry.callee}({', '.join(map(ast.unparse, parsed.keywords))})"
    names = ", ".join(sorted(map(str, given)))
    raise TypeError(f"no function of the program takes just these arguments: {names}")
