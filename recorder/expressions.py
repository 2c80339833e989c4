"""Rewrites expressions so that they report what they change, yield and reject."""

import ast
from typing import Any

from .conditions import fact_of
from .hooks import hook_name
from .scopes import Comprehension, Function, name_of, names_stored
from .sites import Sites, hook, load
from .words import Kind

# By name and number of arguments, the methods whose change is known without a look at every item.
KNOWN_METHODS = {
    **{("append", 1): "add", ("add", 1): "add", ("pop", 0): "pop", ("pop", 1): "delete"},
    **{("remove", 1): "discard", ("discard", 1): "discard"},
}
METHODS = {
    *("append", "appendleft", "add", "insert", "extend", "extendleft", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear", "subtract"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
    *("sort", "reverse", "rotate", "move_to_end", "__setitem__", "__delitem__"),
}
# These change their first argument.
FUNCTIONS = {
    *("heappush", "heappop", "heapify", "heapreplace", "heappushpop", "shuffle"),
    *("insort", "insort_left", "insort_right", "setattr", "delattr", "setitem", "delitem"),
}

# A generator keeps its number in a variable of this name.
GENERATOR = hook_name("generator")


class Expressions(ast.NodeTransformer):
    def __init__(self, sites: Sites, function: Function) -> None:
        self.sites, self.function = sites, function
        self.is_in_lambda = False

    def site(
        self, kind: Kind, node: Any, names: list[str] | None = None, detail: Any = None
    ) -> int:
        return self.sites.add(kind, node.lineno, self.function, names, detail)

    def frame_hook(self, name: str, *arguments: ast.expr | int) -> ast.expr:
        return hook(f"helper {name}" if self.function.is_helper else name, *arguments)

    def change_site(self, target: ast.expr, is_count: bool = False) -> int:
        """Its variable is the one that the target is reached through."""
        root = target
        while isinstance(root, ast.Subscript | ast.Attribute):
            root = root.value
        names = [root.id] if isinstance(root, ast.Name) else []
        text = ast.unparse(target)
        return self.site(Kind.CHANGE, target, names, (text, is_count, text in self.sites.searched))

    def is_shared(self, name: str) -> bool:
        return self.sites.variable(name, self.function) in self.sites.shared

    def test(self, node: ast.expr, kind: Kind, result: bool) -> ast.expr:
        """Reports the part of a test that gives it this result."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return ast.UnaryOp(ast.Not(), self.test(node.operand, kind, not result))
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or) == result:
            return ast.BoolOp(node.op, [self.test(it, kind, result) for it in node.values])
        if self.function.recurs_in(node):
            return self.rewritten(node)
        report = hook(kind.name.lower(), self._test_site(node, kind, result))
        if result:
            return ast.IfExp(self.visit(node), ast.UnaryOp(ast.Not(), report), ast.Constant(False))
        return ast.IfExp(self.visit(node), ast.Constant(True), report)

    def _test_site(self, node: ast.expr, kind: Kind, result: bool) -> int:
        fact = fact_of(node, result, lambda name: self.sites.variable(name, self.function))
        return self.site(kind, node, None, fact)

    def rewritten(self, node: ast.expr) -> ast.expr:
        return self.visit(node)  # type: ignore[no-any-return]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        callee, name = node.func, name_of(node.func)
        is_plain = not node.keywords and not any(isinstance(it, ast.Starred) for it in node.args)
        site, after = 0, ""
        if isinstance(callee, ast.Attribute) and name in METHODS:
            site = self.change_site(callee.value)
            after = KNOWN_METHODS.get((name, len(node.args) if is_plain else -1), "replace")
        elif name in FUNCTIONS and node.args and not isinstance(node.args[0], ast.Starred):
            site, after = self.change_site(node.args[0]), "replace"
        node.func = load("")
        self.generic_visit(node)
        node.func = self.generic_visit(callee) if name else self.visit(callee)  # type: ignore[assignment]
        if not after:
            return node
        if name in METHODS:
            assert isinstance(callee, ast.Attribute)
            callee.value = hook("hold", site, callee.value)
        if node.args and (after != "replace" or name in FUNCTIONS):
            node.args[0] = hook("hold", site, node.args[0])
        return hook(after, site, node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr in METHODS and isinstance(node.ctx, ast.Load):
            site = self.change_site(node.value)
            self.generic_visit(node)
            return hook("method", site, node)
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        was, self.is_in_lambda = self.is_in_lambda, True
        self.generic_visit(node)
        self.is_in_lambda = was
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if self.is_in_lambda:
            return node
        name = node.target.id
        site = self.site(Kind.STORE, node, [name])
        return hook("shared" if self.is_shared(name) else "named", site, node)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.is_in_lambda:
            return node
        site = self.site(Kind.YIELD, node)
        node.value = self.frame_hook("yield", site, node.value or ast.Constant(None))
        return self.resumed(node, node)

    def resumed(self, node: Any, *sent: ast.expr) -> ast.expr:
        return self.frame_hook("resume", self.site(Kind.RESUME, node), load(GENERATOR), *sent)

    def _visit_comprehension(self, node: Comprehension) -> ast.AST:
        """One that makes recursive calls is a loop over choices, and its conditions reject them."""
        if self.is_in_lambda or not self.function.recurs_in(node):
            return self.generic_visit(node)
        clauses, node.generators = node.generators, []
        # The last clause before the recursive call.
        recurs = [self.function.recurs_in(it.iter) for it in clauses[1:]]
        last = [*recurs, True].index(True) if not self.function.recurs_in(clauses[0].iter) else -1
        guard = None if isinstance(node, ast.DictComp) or last < len(clauses) - 1 else node.elt
        tests = guard.values if isinstance(guard, ast.BoolOp) and type(guard.op) is ast.And else []
        sites = [
            0 if self.function.recurs_in(it) else self._test_site(it, Kind.REJECT, False)
            for it in tests[:-1]
        ]
        self.generic_visit(node)
        for place, site in enumerate(sites):
            tests[place] = hook("tested", site, tests[place]) if site else tests[place]
        for place, clause in enumerate(clauses):
            names = names_stored(clause.target)
            site = self.site(Kind.LOOP, clause.target, names, place == last)
            clause.iter = self.visit(clause.iter)
            clause.ifs = [
                ast.UnaryOp(ast.Not(), hook("loops", site, *map(load, names))),
                *(
                    self.test(it, Kind.REJECT, False) if place == last else self.visit(it)
                    for it in clause.ifs
                ),
            ]
        node.generators = clauses
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension
