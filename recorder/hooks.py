"""The functions that the instrumented program calls for its lines, calls and variables."""

from collections.abc import Callable
from itertools import count
from typing import Any

from .changes import Changes
from .stream import MOST_CALLS, Stream

Hooks = dict[str, Callable[..., Any]]

# Built-in functions are the quickest way to do nothing. This one takes any arguments,
ignore: Callable[..., Any] = "".format
# and this one returns its second.
second: Callable[..., Any] = dict[int, Any]().get


def hook_name(name: str) -> str:
    """No program can spell it."""
    return f"<{name}>"


def all_hooks(stream: Stream) -> Hooks:
    """Each takes the word of its site. Those that stand for a test return something false."""
    events, word, changes = stream.events, stream.values.word, Changes(stream)
    append, growing = events.append, stream.values.growing
    calls: dict[int, int] = {}
    generators = count()

    def store(site: int, value: Any) -> None:
        # This is the most common event, and an integer its most common value.
        operand = value * 4 if type(value) is int and -9999 < value < 9999 else word(value)
        append(site)
        append(operand)

    def stores(site: int, *values: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        events.extend((site, *map(word, values)))

    def loop(site: int, value: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        operand = value * 4 if type(value) is int and -9999 < value < 9999 else word(value)
        append(site)
        append(operand)

    def passed(site: int, value: Any) -> Any:
        operand = word(value)
        append(site)
        append(operand)
        return value

    def call(site: int, *values: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        calls[site] = made = calls.get(site, 0) + 1
        if made > MOST_CALLS:
            stream.stop("calls", MOST_CALLS)
        if growing:
            changes.catch_up()
        events.extend((site, *map(word, values)))

    def begin(site: int, *values: Any) -> int:
        """A generator's call has a number, by which it is resumed."""
        number = next(generators)
        call(site, *values, number)
        return number

    def resumed(site: int, number: int, sent: Any = None) -> Any:
        events.extend((site, number << 2))
        return sent

    def tested(site: int, result: Any) -> Any:
        if result is False:
            append(site)
        return result

    details: Hooks = {"line": append, "store": store, "stores": stores, "named": passed}
    details |= {"loop": loop, "loops": stores, "reject": append, "tested": tested}
    frames: Hooks = {
        **{"call": call, "begin": begin, "return": passed, "leave": append},
        **{"yield": passed, "resume": resumed},
    }
    always: Hooks = {"note": stores, "shared": passed, "case": append, **changes.hooks()}
    helpers: Hooks = {f"helper {name}": hook for name, hook in frames.items()}
    return details | frames | always | helpers | {"helper call": stores}


def brief_hooks(stream: Stream) -> Hooks:
    """Past the limit on lines, these replace the hooks of lines, local variables and helpers."""
    turns = 0

    def turn(*_: Any) -> None:
        nonlocal turns
        turns += 1
        if turns > stream.due:
            turns = 0
            stream.flush()

    def resumed(_site: int, _number: int, sent: Any = None) -> Any:
        return sent

    silent = ["line", "store", "stores", "reject", "helper call", "helper begin", "helper leave"]
    return {
        **dict.fromkeys(silent, ignore),
        **dict.fromkeys(["named", "tested", "helper return", "helper yield"], second),
        **dict.fromkeys(["loop", "loops"], turn),
        "helper resume": resumed,
    }
