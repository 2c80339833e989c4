"""What the source alone says of a program's functions and variables."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

Definition = ast.FunctionDef | ast.AsyncFunctionDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All below a node, without the insides of the functions and classes that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, Definition | ast.ClassDef):
            yield from own_nodes(child)


def names_stored(target: ast.AST) -> list[str]:
    names = [it for it in (target, *own_nodes(target)) if isinstance(it, ast.Name)]
    return list(dict.fromkeys(it.id for it in names if isinstance(it.ctx, ast.Store)))


def name_of(node: ast.AST) -> str | None:
    """The `solve` of `solve` and of `self.solve`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def parameters_of(node: Definition) -> list[str]:
    args = node.args
    every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return [it.arg for it in every if it]


@dataclass(eq=False)
class Function:
    """The module counts as function 0."""

    number: int
    node: ast.Module | Definition
    outer: "Function | None"
    name: str = "<module>"
    parameters: list[str] = field(default_factory=list)
    bound: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    # Of variables, in the order that they are first written.
    used: list[str] = field(default_factory=list)
    mentioned: set[str] = field(default_factory=set)
    is_generator: bool = False
    # The names of the functions that it leads to and that lead back to it.
    circle: set[str] = field(default_factory=set)
    # It leads to no recursion, though the program has some.
    is_helper: bool = False

    def __post_init__(self) -> None:
        nodes = list(own_nodes(self.node))
        if not isinstance(self.node, ast.Module):
            self.name, self.parameters = self.node.name, parameters_of(self.node)
        inner = {
            id(it)
            for node in nodes
            if isinstance(node, ast.comprehension)
            for it in ast.walk(node.target)
        }
        names = [it for it in nodes if isinstance(it, ast.Name) and id(it) not in inner]
        self.used = list(dict.fromkeys(it.id for it in names))
        self.globals = {name for it in nodes if isinstance(it, ast.Global) for name in it.names}
        outer = {name for it in nodes if isinstance(it, ast.Nonlocal) for name in it.names}
        stored = {it.id for it in names if not isinstance(it.ctx, ast.Load)}
        self.bound = (stored | set(self.parameters)) - self.globals - outer
        attributes = {it.attr for it in nodes if isinstance(it, ast.Attribute)}
        self.mentioned = attributes | set(self.used) - (self.bound if self.outer else set())
        self.is_generator = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in nodes)

    def owner_of(self, name: str) -> "Function":
        """The function whose variable this name is."""
        if self.outer is None or name in self.bound:
            return self
        owner = self.outer
        while name in self.globals and owner.outer:
            owner = owner.outer
        return owner.owner_of(name)

    def is_recursive(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and name_of(node.func) in self.circle

    def calls_in(self, node: ast.AST) -> int:
        """How many recursive calls are written there."""
        return sum(map(self.is_recursive, (node, *own_nodes(node)))) if self.circle else 0

    def recurs_in(self, *nodes: ast.AST) -> bool:
        return any(map(self.calls_in, nodes))


def functions_of(module: ast.Module) -> list[Function]:
    functions = [Function(0, module, None)]

    def collect(node: ast.AST, outer: Function) -> None:
        for child in own_nodes(node):
            if isinstance(child, Definition):
                functions.append(Function(len(functions), child, outer))
                collect(child, functions[-1])
            elif isinstance(child, ast.ClassDef):
                collect(child, outer)

    collect(module, functions[0])
    reach = {function: reached_from(function, functions) for function in functions}
    for function in functions:
        function.circle = {it.name for it in reach[function] if function in reach[it]}
    has_recursion = any(it.circle for it in functions)
    for function in functions[1:]:
        function.is_helper = has_recursion and not any(it.circle for it in reach[function])
        for node in own_nodes(function.node):
            # The variable of such a comprehension is the choice, so it is shown like any other.
            if isinstance(node, Comprehension) and function.recurs_in(node):
                function.bound.update(*(names_stored(it.target) for it in node.generators))
    return functions


def reached_from(first: Function, functions: list[Function]) -> set[Function]:
    """The functions that it names, those that they name, and so on."""
    reached: set[Function] = set()
    waiting = [first]
    while waiting:
        names = waiting.pop().mentioned
        named = {it for it in functions if it.name in names} - reached
        reached |= named
        waiting += named
    return reached
