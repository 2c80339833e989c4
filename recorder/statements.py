"""Rewrites a program's statements so that it reports what it does.

A trace function would be simpler, but it is slower, and cannot see a store that changes nothing.
"""

import ast
from typing import Any

from .conditions import Loop, recurs_directly, role_of
from .expressions import GENERATOR, Expressions
from .hooks import hook_name
from .scopes import Definition, Function, functions_of, name_of, names_stored
from .sites import Sites, hook, load
from .words import Kind

Block = list[ast.stmt]


def instrument(module: ast.Module) -> Sites:
    """Changes the tree in place."""
    Simpler(module).visit(module)
    sites = Sites(functions_of(ast.fix_missing_locations(module)))
    for function in sites.functions:
        Statements(sites, function).rewrite()
    ast.fix_missing_locations(module)
    return sites


class Simpler(ast.NodeTransformer):
    """Spells out two short forms, which leave no room for a statement."""

    def __init__(self, module: ast.Module) -> None:
        self.only_iterates = not any(name_of(it) in ("send", "throw") for it in ast.walk(module))

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda(args=args, body=body)):
                if any(name_of(it) == name for it in ast.walk(body)):
                    definition: Any = ast.parse(f"def {name}(): pass").body[0]
                    definition.args = args
                    definition.body = [ast.copy_location(ast.Return(body), body)]
                    return ast.copy_location(definition, node)  # type: ignore[no-any-return]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if not (isinstance(node.value, ast.YieldFrom) and self.only_iterates):
            return node
        item = hook_name("item")
        body: Block = [ast.Expr(ast.Yield(load(item)))]
        return ast.copy_location(
            ast.For(ast.Name(item, ast.Store()), node.value.value, body, []), node
        )


def is_preamble(node: ast.stmt) -> bool:
    """A docstring or a `__future__` import, which must stay first."""
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_count(node: ast.stmt) -> bool:
    """As in `found += 1` or `found = found + 1`."""
    match node:
        case ast.AugAssign(op=ast.Add(), value=ast.Constant(value=1)):
            return True
        case ast.Assign(value=ast.BinOp(op=ast.Add(), right=ast.Constant(value=1))):
            return True
    return False


class Statements(Expressions):
    """For one function. Those that it defines have their own turn."""

    def __init__(self, sites: Sites, function: Function) -> None:
        super().__init__(sites, function)
        self.loop: Loop | None = None

    def rewrite(self) -> None:
        function, node = self.function, self.function.node
        # A test's role depends on the statements around it, so all are found before any changes.
        self.roles: dict[ast.If, tuple[Kind, bool] | None] = {}
        self._find_roles(node, None)
        skipped = next((at for at, it in enumerate(node.body) if not is_preamble(it)), None)
        preamble = node.body[:skipped]
        body = self.block(node.body[len(preamble) :])
        if isinstance(node, ast.Module):
            node.body = preamble + body
            return
        site = self.site(Kind.CALL, node, function.parameters)
        arguments = map(load, function.parameters)
        # A hook that knows how many values it gets is quicker.
        is_pair = function.is_helper and len(function.parameters) == 2
        enter: ast.stmt = (
            ast.Assign(
                [ast.Name(GENERATOR, ast.Store())], self.frame_hook("begin", site, *arguments)
            )
            if function.is_generator
            else ast.Expr(self.frame_hook("pair" if is_pair else "call", site, *arguments))
        )
        last = node.end_lineno or node.lineno
        end = self.sites.add(Kind.RETURN, last, function)
        body.append(ast.Expr(self.frame_hook("return", end, ast.Constant(None))))
        leave: Block = [ast.Expr(self.resumed(node))] if function.is_generator else []
        leave.append(ast.Expr(self.frame_hook("leave", self.sites.add(Kind.LEAVE, last, function))))
        node.body = [*preamble, enter, ast.Try(body, [], [], leave)]

    def _find_roles(self, node: ast.AST, loop: Loop | None) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.If):
                self.roles[child] = role_of(child, self.function, loop)
            if not isinstance(child, Definition | ast.ClassDef | ast.expr):
                self._find_roles(child, child if isinstance(child, Loop) else loop)

    def block(self, body: Block) -> Block:
        return [ast.copy_location(new, old) for old in body for new in self.statement(old)]

    def line(self, node: ast.stmt, *evaluated: ast.AST) -> ast.stmt:
        """A line with a recursive call is always kept, with the variables of its loop."""
        if not self.function.recurs_in(*evaluated):
            return ast.Expr(hook("line", self.site(Kind.LINE, node)))
        names = self.shown(self.loop.target) if isinstance(self.loop, ast.For) else []
        return ast.Expr(hook("note", self.site(Kind.RECURSION, node, names), *map(load, names)))

    def shown(self, target: ast.AST) -> list[str]:
        return [name for name in names_stored(target) if name.isidentifier()]

    def stores(self, node: ast.stmt, names: list[str], detail: object = None) -> Block:
        if not names:
            return []
        name = "note" if any(map(self.is_shared, names)) else "stores" if names[1:] else "store"
        return [ast.Expr(hook(name, self.site(Kind.STORE, node, names, detail), *map(load, names)))]

    def statement(self, node: ast.stmt) -> Block:
        match node:
            case ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None):
                return [node]
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                return [node]
            case ast.Assign() | ast.AnnAssign() | ast.AugAssign() | ast.Delete():
                return self.assignment(node)
            case ast.For() | ast.While():
                return self.repetition(node)
            case ast.If():
                line, role = self.line(node, node.test), self.roles[node]
                node.test = self.test(node.test, *role) if role else self.visit(node.test)
                node.body, node.orelse = self.block(node.body), self.block(node.orelse)
                return [line, node]
            case ast.Return(value=value):
                line = self.line(node, node)
                site = self.site(Kind.RETURN, node, None, isinstance(value, ast.Constant))
                returned = self.frame_hook("return", site, self.visit(value or ast.Constant(None)))
                # An asynchronous generator may not return a value.
                return [line, ast.Return(returned)] if value else [line, ast.Expr(returned), node]
            case ast.Expr(value=ast.Yield()):
                # A generator that is closed goes on from here too.
                line, resume = self.line(node, node), ast.Expr(self.resumed(node))
                return [line, ast.Try([self.visit(node)], [], [], [resume])]
        return self.other(node)

    def other(self, node: Any) -> Block:
        """A simple statement, or `with`, `try` or `match`."""
        items: list[ast.withitem] = getattr(node, "items", [])
        holders = [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]
        blocks = [
            (holder, name)
            for holder in holders
            for name in ("body", "orelse", "finalbody")
            if getattr(holder, name, None)
        ]
        if not blocks:
            return [self.line(node, node), self.visit(node)]
        heads = [*items, *([node.subject] if isinstance(node, ast.Match) else [])]
        line = self.line(node, *heads)
        for holder, name in blocks:
            bound = [it for item in items for it in self.shown(item.optional_vars or item)]
            if isinstance(holder, ast.match_case):
                patterns = ast.walk(holder.pattern)
                bound = [it for part in patterns if (it := getattr(part, "name", None))]
                self.function.bound.update(bound)
            setattr(holder, name, self.stores(node, bound) + self.block(getattr(holder, name)))
        return [line, node]

    def repetition(self, node: Loop) -> Block:
        outer, before = self.loop, []
        has_choices = recurs_directly(self.function, *node.body)
        if isinstance(node, ast.While):
            turn = hook("loops", self.site(Kind.LOOP, node, None, has_choices))
            node.test = ast.BoolOp(ast.Or(), [turn, self.visit(node.test)])
            first: Block = []
            last: Block = []
        else:
            names, has_call = self.shown(node.target), ast.Call in map(type, ast.walk(node.iter))
            if has_call and name_of(getattr(node.iter, "func", node)) not in ("range", "enumerate"):
                before = [self.line(node, node.iter)]
            site = self.site(Kind.LOOP, node, names, has_choices)
            name = {1: "loop", 2: "pair"}.get(len(names), "loops")
            turn = hook(
                "note" if any(map(self.is_shared, names)) else name, site, *map(load, names)
            )
            node.iter = self.visit(node.iter)
            first = [ast.Expr(turn), *self.targets(node.target, node)]
            last = [self.line(node)]
        self.loop = node
        node.body = first + self.block(node.body)
        self.loop = outer
        node.orelse = last + self.block(node.orelse)
        return [*before, node]

    def assignment(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Delete) -> Block:
        targets = node.targets if isinstance(node, ast.Assign | ast.Delete) else [node.target]
        line, is_augmented = self.line(node, node), isinstance(node, ast.AugAssign)
        names = list(dict.fromkeys(name for it in targets for name in self.shown(it)))
        if not isinstance(node, ast.Delete) and node.value:
            node.value = self.visit(node.value)
        after = [it for target in targets for it in self.targets(target, node)]
        if is_augmented and names and not is_count(node):
            after.append(ast.Expr(hook("grown", self.change_site(targets[0]), load(names[0]))))
        return [line, node, *after, *self.stores(node, names, is_count(node))]

    def targets(self, node: ast.expr, statement: ast.stmt) -> Block:
        """Makes a target hold what it changes, and returns what reports that afterwards."""
        if isinstance(node, ast.Tuple | ast.List):
            return [it for part in node.elts for it in self.targets(part, statement)]
        if isinstance(node, ast.Starred):
            return self.targets(node.value, statement)
        if not isinstance(node, ast.Subscript | ast.Attribute):
            return []
        site = self.change_site(node.value, is_count(statement))
        is_augmented, is_deleted = isinstance(statement, ast.AugAssign), type(node.ctx) is ast.Del
        is_alone = (
            getattr(statement, "targets", None) or [getattr(statement, "target", None)]
        ) == [node]
        node.value = hook("hold", site, self.visit(node.value))
        if isinstance(node, ast.Attribute):
            return [ast.Expr(hook("attribute", site, node.attr, is_augmented, is_alone))]
        keys = getattr(node.slice, "elts", [node.slice])
        # After `del a[0], a[1]`, the list's length no longer tells where each item was.
        if any(isinstance(it, ast.Slice) for it in keys) or (is_deleted and not is_alone):
            return [ast.Expr(hook("replace", site))]
        node.slice = hook("hold", site, self.visit(node.slice))
        return [
            ast.Expr(
                hook("delete", site) if is_deleted else hook("put", site, is_augmented, is_alone)
            )
        ]
