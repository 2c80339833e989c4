"""What a program finds around it: arguments, input, output, and names it need not import."""

import importlib
import io
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TextIO

from .stream import Stream, set_recursion_limit

MOST_DEPTH = 10_000
USUAL_DEPTH = 1_000
# Room on the stack for the hooks.
SPARE_DEPTH = 12

# LeetCode imports these, and all the names in them. Of two alike, the later one wins.
MODULES = [
    *("string", "re", "copy", "random", "statistics", "operator", "typing", "math"),
    *("bisect", "heapq", "itertools", "functools", "collections"),
]
# These are loaded only for a program that has one of their words.
SLOW_MODULES = {
    "random": ("randint", "randrange", "shuffle", "choice", "choices", "sample", "seed"),
    "statistics": ("mean", "median", "mode"),
}


def provided_names(source: str) -> dict[str, Any]:
    words = set(re.findall(r"\w+", source))
    names: dict[str, Any] = {"true": True, "false": False, "null": None, "sys": sys}
    for name in MODULES:
        hints = SLOW_MODULES.get(name)
        if hints is None or words & {name, *hints}:
            module = importlib.import_module(name)
            public = getattr(module, "__all__", [it for it in dir(module) if it[0] != "_"])
            names |= {it: getattr(module, it) for it in words.intersection(public)}
            names.setdefault(name, module)
    return names


class Output(io.RawIOBase):
    def __init__(self, stream: Stream, echo: TextIO | None) -> None:
        self.recorded = self.stream = stream
        self.echo = echo

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A program may wrap it anew and drop the old wrapper."""

    def write(self, data: Any) -> int:
        if self.echo and self.stream is self.recorded:
            self.echo.buffer.write(data)
            if self.echo.line_buffering:
                self.echo.flush()
        self.stream.print(bytes(data))
        return len(data)


@contextmanager
def surroundings(
    module: ModuleType, source: str, argv: list[str], input_text: str | None, output: Output
) -> Iterator[None]:
    frame, depth = sys._getframe(), SPARE_DEPTH
    while frame.f_back:
        frame, depth = frame.f_back, depth + 1

    def limit_recursion(limit: int) -> None:
        set_recursion_limit(min(limit, MOST_DEPTH + SPARE_DEPTH) + depth)

    def untimed_input(prompt: object = "") -> str:
        """The time that a person takes to answer is not the program's."""
        asked = time.monotonic()
        try:
            return input(prompt)
        finally:
            output.recorded.began += time.monotonic() - asked

    stdout = io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)  # type: ignore[type-var]
    replaced: list[tuple[Any, str, object]] = [
        (sys, "argv", argv),
        (sys, "stdout", stdout),
        (sys, "setrecursionlimit", limit_recursion),
        (time, "sleep", lambda _seconds: None),
    ]
    if input_text is not None:
        stdin = io.TextIOWrapper(io.BytesIO(input_text.encode("utf-8", "replace")), "utf-8")
        replaced += [(sys, "stdin", stdin), (sys, "stderr", stdout)]
    # Some programs run in a thread, to have a larger stack. A browser's Python has none.
    threading: Any = importlib.import_module("threading") if "threading" in source else None
    if threading and sys.platform == "emscripten":
        replaced += [
            (threading, "stack_size", lambda _size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", lambda _thread, timeout=None: None),
        ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in replaced]
    limit, other = sys.getrecursionlimit(), sys.modules.get(module.__name__)
    vars(module)["__builtins__"]["input"] = untimed_input
    sys.modules[module.__name__] = module
    limit_recursion(USUAL_DEPTH)
    for owner, name, value in replaced:
        setattr(owner, name, value)
    try:
        yield
        for thread in threading.enumerate() if threading else []:
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        sys.stdout.flush()
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)
        set_recursion_limit(limit)
        sys.modules.pop(module.__name__, None)
        if other:
            sys.modules[module.__name__] = other
