"""The functions that the instrumented program calls for its lines, calls and variables."""

from collections.abc import Callable
from itertools import count
from typing import Any

from .changes import Changes
from .stream import MOST_CALLS, Stream

Hook = Callable[..., Any]
Hooks = dict[str, Hook]

# Built-in functions are the quickest way to do nothing. This one takes any arguments,
ignore: Hook = "".format
# and this one returns its second.
second: Hook = dict[int, Any]().get


def hook_name(name: str) -> str:
    """No program can spell it."""
    return f"<{name}>"


def all_hooks(stream: Stream) -> Hooks:
    """Each takes the word of its site. Those that stand in a test return something false.

    The common ones work out an integer's word themselves, which saves a call. If it is too large,
    that is found when its piece is written.
    """
    events, word, changes = stream.events, stream.values.word, Changes(stream)
    known, growing = stream.values.known, stream.values.growing
    calls: dict[int, int] = {}
    generators = count()

    def store(site: int, value: Any) -> None:
        operand = value * 4 if type(value) is int else word(value)
        events.append(site)
        events.append(operand)

    def loop(site: int, value: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        operand = value * 4 if type(value) is int else word(value)
        events.append(site)
        events.append(operand)

    def pair(site: int, first: Any, second: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        first = first * 4 if type(first) is int else known.get(id(first)) or word(first)
        second = second * 4 if type(second) is int else known.get(id(second)) or word(second)
        events.append(site)
        events.append(first)
        events.append(second)

    def stores(site: int, *values: Any) -> None:
        if len(events) > stream.due:
            stream.flush()
        # The stack may run out in `word`, and half an event must not be left.
        event = [site]
        for value in values:
            if type(value) is int:
                event.append(value * 4)
            else:
                event.append(known.get(id(value)) or word(value))
        events.extend(event)

    def passed(site: int, value: Any) -> Any:
        operand = known.get(id(value)) or word(value)
        events.append(site)
        events.append(operand)
        return value

    def call(site: int, *values: Any) -> None:
        calls[site] = made = calls.get(site, 0) + 1
        if made > MOST_CALLS:
            stream.stop("calls", MOST_CALLS)
        if growing:
            changes.catch_up()
        stores(site, *values)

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
            events.append(site)
        return result

    hooks = changes.hooks()
    hooks.update(line=events.append, store=store, stores=stores, loop=loop, loops=stores)
    hooks.update(pair=pair)
    hooks.update(named=passed, reject=events.append, tested=tested)
    # These three stay on past the limit on lines.
    hooks.update(note=stores, shared=passed, case=events.append)
    frames: Hooks = {"call": call, "begin": begin, "return": passed, "yield": passed}
    frames.update(leave=events.append, resume=resumed)
    helpers = {f"helper {name}": hook for name, hook in frames.items()}
    return hooks | frames | helpers | {"helper call": stores, "helper pair": pair}


def brief_hooks(stream: Stream) -> Hooks:
    """Past the limit on lines, these replace the hooks of lines, local variables and helpers."""
    turns = 0

    def turn(*_: Any) -> None:
        nonlocal turns
        turns += 1
        if turns > stream.due:
            turns = 0
            stream.flush()

    silent = ["line", "store", "stores", "reject", "helper call", "helper begin", "helper leave"]
    hooks = dict.fromkeys([*silent, "helper pair"], ignore)
    hooks |= dict.fromkeys(["named", "tested", "helper return", "helper yield"], second)
    hooks["helper resume"] = lambda _site, _number, sent=None: sent
    hooks.update(loop=turn, pair=turn, loops=turn)
    return hooks
