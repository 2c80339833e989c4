"""Which tests of a recursive function reject a choice or pick a case, and how to say why."""

import ast
import copy
from collections.abc import Callable

from .scopes import Comprehension, Function
from .words import Kind

OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE}
OPPOSITES |= {ast.In: ast.NotIn, ast.Is: ast.IsNot}
OPPOSITES |= {opposite: it for it, opposite in OPPOSITES.items()}
ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
GAP = "\0"

Loop = ast.For | ast.While
Parts = tuple[object, ...]
Variables = Callable[[str], int]


def recurs_directly(function: Function, *nodes: ast.AST) -> bool:
    """With a call that no further loop repeats."""
    for node in nodes:
        if isinstance(node, ast.For):
            inside: list[ast.AST] = [node.iter]
        elif isinstance(node, Comprehension):
            inside = [node.generators[0].iter]
        elif isinstance(node, ast.While) or not function.recurs_in(node):
            continue
        elif isinstance(node, ast.Call) and function.is_recursive(node):
            return True
        else:
            inside = list(ast.iter_child_nodes(node))
        if recurs_directly(function, *inside):
            return True
    return False


def role_of(node: ast.If, function: Function, loop: Loop | None) -> tuple[Kind, bool] | None:
    """What the test does, and the result at which it does so."""
    if not function.circle:
        return None
    in_body, in_else = function.recurs_in(*node.body), function.recurs_in(*node.orelse)
    if function.recurs_in(node.test):
        return (Kind.REJECT, False) if loop else None
    if in_body and in_else:
        return None
    if in_body:
        is_direct = recurs_directly(function, *node.body)
        if loop:
            return (Kind.REJECT, False) if is_direct else None
        # Where it guards every call, it is the base case.
        is_option = not node.orelse and function.calls_in(node) < function.calls_in(function.node)
        if is_option and isinstance(node.body[-1], ast.Return):
            # What follows is then its `else`: the other branch, not another choice.
            return None
        return (Kind.REJECT if is_direct and is_option else Kind.CASE, False)
    last = node.body[-1]
    skips = isinstance(last, ast.Continue | ast.Break) or (in_else and isinstance(last, ast.Pass))
    if loop and skips:
        rest = [it for it in loop.body if (it.end_lineno or 0) >= node.lineno]
        return (Kind.REJECT, True) if recurs_directly(function, *rest) else None
    return Kind.CASE, True


def fact_of(test: ast.expr, result: bool, variable: Variables) -> tuple[object, ...]:
    """The test as written, its result, and two ways to say what it found."""
    return ast.unparse(test), result, *(found(test, result, variable, it) for it in (True, False))


def found(test: ast.expr, result: bool, variable: Variables, are_sets: bool) -> Parts:
    """Of two sets, neither need be the larger. The reader knows whether these are sets."""
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return found(operand, not result, variable, are_sets)
        case ast.BoolOp(op=sign, values=values) if isinstance(sign, ast.And) == result:
            every = [(" and ", *found(it, result, variable, are_sets)) for it in values]
            return sum(every, ())[1:]
        case ast.BoolOp():
            return "(", *parts_of(test, variable), f") is {str(result).lower()}"
        case ast.Compare() if result:
            return parts_of(test, variable)
        case ast.Compare(ops=[sign]) if not (are_sets and isinstance(sign, ORDERS)):
            opposite = ast.Compare(test.left, [OPPOSITES[type(sign)]()], test.comparators)
            return parts_of(opposite, variable)
        case ast.Name(id=name):
            # The reader may know more: that it is empty, or 0.
            return name, (f" is {str(result).lower()}", ("truth", ("variable", variable(name))))
    return *parts_of(test, variable), f" is {str(result).lower()}"


def parts_of(test: ast.expr, variable: Variables) -> Parts:
    """Its text, in which each part whose value the recording has is `(text, reference)`."""
    references: list[tuple[str, object]] = []

    def reference(node: ast.AST) -> object:
        match node:
            case ast.Constant(value=int() | str() as value):
                return ("constant", value)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() as value)):
                return ("constant", -value)
            case ast.Name(id=name):
                return ("variable", variable(name))
            case ast.Attribute(value=target, attr=name):
                inner = [reference(target), ("constant", name)]
                return all(inner) and ("item", *inner)
            case ast.Subscript(value=target, slice=key):
                inner = [reference(target), reference(key)]
                return all(inner) and ("item", *inner)
            case ast.Call(func=ast.Name(id="len" | "sum" as name), args=[target]):
                measure = "length" if name == "len" else "total"
                return reference(target) and (measure, reference(target))
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
                inner = [reference(left), reference(right)]
                return all(inner) and ("sum" if isinstance(sign, ast.Add) else "difference", *inner)
        return None

    class Gaps(ast.NodeTransformer):
        # In a sum that is compared, `nums[i]` is better as a number. Elsewhere, as `nums[2]`.
        is_sum = False

        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, Comprehension | ast.Lambda | ast.JoinedStr):
                return node
            if isinstance(node, ast.Compare):
                self.is_sum = all(isinstance(it, ORDERS) for it in node.ops)
            whole = (ast.Name, ast.Attribute, ast.Call, *([ast.Subscript] if self.is_sum else []))
            if isinstance(node, whole) and node is not top and (found := reference(node)):
                references.append((ast.unparse(node), found))
                return ast.Name(f"{GAP}{len(references) - 1}{GAP}")
            if isinstance(node, ast.Call):
                # The name of what is called stays.
                node.args = [self.visit(it) for it in node.args]  # type: ignore[misc]
                return node
            if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
                # So does that of a string that is indexed.
                node.slice = self.visit(node.slice)  # type: ignore[assignment]
                return node
            return self.generic_visit(node)

    top = copy.deepcopy(test)
    pieces = ast.unparse(Gaps().visit(top)).split(GAP)
    return tuple(references[int(it)] if place % 2 else it for place, it in enumerate(pieces))
