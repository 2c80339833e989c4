"""The table of the places in a program where something is recorded, and the calls made there."""

import ast

from .hooks import hook_name
from .scopes import Function, own_nodes
from .stream import Stream
from .words import LINE_START, START, Fixed, Kind, start


def hook(name: str, *arguments: ast.expr | int | str) -> ast.expr:
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(ast.Name(hook_name(name), ast.Load()), nodes, [])


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


class Sites:
    def __init__(self, functions: list[Function]) -> None:
        self.functions = functions
        self.variables: dict[tuple[str, Function], int] = {}
        self.rows: list[tuple[object, ...]] = []
        # The variables that some other function than their own uses.
        self.shared = {
            self.variable(name, function)
            for function in functions
            for name in function.used
            if function.owner_of(name) is not function
        }
        # A collection that is asked what it holds is seldom one of answers.
        self.searched = {
            ast.unparse(node.comparators[0])
            for function in functions
            for node in own_nodes(function.node)
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn)
        }
        self.add(Kind.CHANGE, 0, functions[0])

    def variable(self, name: str, function: Function) -> int:
        return self.variables.setdefault((name, function.owner_of(name)), len(self.variables))

    def add(
        self,
        kind: Kind,
        line: int,
        function: Function,
        names: list[str] | None = None,
        detail: object = None,
    ) -> int:
        """Returns the word that starts the site's events."""
        variables = tuple(self.variable(name, function) for name in names or [])
        self.rows.append((int(kind), line, function.number, variables, detail))
        is_line = kind in (Kind.LINE, Kind.RECURSION, Kind.LOOP)
        return start(len(Fixed) + len(self.rows) - 1, LINE_START if is_line else START)

    def declare(self, stream: Stream) -> None:
        for function in self.functions:
            owners = [(name, function.owner_of(name)) for name in function.used]
            outer = tuple(self.variables[it] for it in owners if it[1] is not function)
            flags = (bool(function.circle), function.is_helper, function.is_generator)
            line = getattr(function.node, "lineno", 0)
            stream.add(Fixed.FUNCTION, function.name, line, outer, *flags)
        for (name, owner), number in self.variables.items():
            stream.add(Fixed.VARIABLE, name, owner.number, number in self.shared)
        for row in self.rows:
            stream.add(Fixed.SITE, *row)
