"""Runs a program as `python FILE` would, and says how it ended."""

import ast
import builtins
import linecache
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, TextIO

from .calls import propose, spelled_out
from .hooks import Hooks, all_hooks, brief_hooks, hook_name
from .sites import Sites
from .statements import instrument
from .stream import Stopped, Stream
from .surroundings import MOST_DEPTH, Output, provided_names, surroundings
from .values import Values
from .words import Fixed, Kind

CALL_NAME = "<call>"
MOST_RESULT = 1_000_000


def record(
    source: str,
    write: Callable[[bytes], object],
    *,
    call: str | None = None,
    name: str = "program.py",
    arguments: Sequence[str] = (),
    input_text: str | None = "",
    echo: TextIO | None = None,
) -> None:
    """Gives `write` the recording in pieces. It can be read if it is cut after any of them.

    Without `input_text`, standard input and standard error stay as they are.
    What the program prints also goes to `echo`.
    """
    call = call if call and call.strip() else None
    module = ModuleType("program" if call else "__main__")
    stream = Stream(write, Values(module.__name__, source))
    stream.add(Fixed.PROGRAM, source, call, input_text or "", propose(source))
    output = Output(stream, echo)
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    provided = {**provided_names(source + (call or "")), **vars(builtins)}
    vars(module).update(__file__=name, __builtins__=provided)
    try:
        tree = ast.parse(source.removeprefix("\ufeff"), name)
        # Some faults show only now, and their messages should be about the program as written.
        compile(tree, name, "exec", dont_inherit=True)
        sites = instrument(tree)
        with surroundings(module, source, [name, *arguments], input_text, output):
            result = run(module, tree, sites, stream, output, call and spelled_out(call, source))
        stream.end("finished", 0, result)
    except Stopped:
        pass
    except KeyboardInterrupt:
        stream.end("limit", 0, "person")
    except BaseException as error:
        end_with(error, name, stream)


def run(
    module: ModuleType,
    tree: ast.Module,
    sites: Sites,
    stream: Stream,
    output: Output,
    call: str | None,
) -> str | None:
    """Returns the `repr` of the call's value."""
    names = vars(module)

    def install(hooks: Hooks) -> None:
        names["__builtins__"].update({hook_name(name): hook for name, hook in hooks.items()})

    # What loading the file does is no part of a call's recording.
    def unrecorded() -> None:
        scratch = Stream(lambda _: None, Values(module.__name__, ""))
        scratch.began, scratch.stop = stream.began, stream.stop  # type: ignore[method-assign]
        install(all_hooks(scratch) | brief_hooks(scratch))
        output.stream = scratch

    module_function = sites.functions[0]
    globals_ = sorted(module_function.bound | {it for f in sites.functions for it in f.globals})
    kept = [(name, sites.add(Kind.STORE, 0, module_function, [name])) for name in globals_]
    sites.declare(stream)
    stream.flush()
    stream.due = 32
    hooks = all_hooks(stream)
    stream.on_last_line = lambda: install(brief_hooks(stream))
    code = compile(tree, names["__file__"], "exec", dont_inherit=True)
    if not call:
        install(hooks)
        exec(code, names)
        return None

    *before, last = ast.parse(call, CALL_NAME).body or [ast.Pass()]
    unrecorded()
    exec(code, names)
    install(hooks)
    output.stream = stream
    for name, site in kept:
        if name in names:
            hooks["store"](site, names[name])
    value: Any = None
    if isinstance(last, ast.Expr):
        exec(compile(ast.Module(before, []), CALL_NAME, "exec"), names)
        value = eval(compile(ast.Expression(last.value), CALL_NAME, "eval"), names)
    else:
        exec(compile(call, CALL_NAME, "exec"), names)
    unrecorded()
    text = repr(value)
    return text if len(text) <= MOST_RESULT else text[:MOST_RESULT] + "…"


def end_with(error: BaseException, name: str, stream: Stream) -> None:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return stream.end("finished")
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == name]
    line, kind = lines[-1] if lines else 0, type(error).__name__
    try:
        message = f"{kind}: {error}".removesuffix(": ")
    except Exception:
        message = kind
    if isinstance(error, SyntaxError) and error.filename in (name, CALL_NAME):
        is_in_call = error.filename == CALL_NAME
        line = 0 if is_in_call else error.lineno or 0
        message = f"{kind}{' in the call' if is_in_call else ''}: {error.msg}"
    elif isinstance(error, RecursionError) and lines:
        if len(lines) > MOST_DEPTH:
            stream.add(Fixed.END, "limit", MOST_DEPTH, "depth")
        # The line of the recursive call, wherever the stack happened to end.
        line = Counter(lines).most_common(1)[0][0]
        message = f"{kind}: maximum recursion depth exceeded"
    elif isinstance(error, EOFError):
        message = f"{kind}: the program asked for more input than it was given"
    elif isinstance(error, MemoryError):
        message = f"{kind}: the program ran out of memory"
    elif isinstance(error, ModuleNotFoundError) and error.name:
        message = f"{kind}: the program needs the package '{error.name}', which is not here"
    traceback.clear_frames(error.__traceback__)
    stream.end("error", line, message)
