"""The hooks that follow a change to a list, set, dict or object. Each reads what is now there."""

from collections import defaultdict, deque
from collections.abc import Callable
from types import BuiltinMethodType
from typing import Any

from .stream import Stream
from .words import ADD, LARGEST_INTEGER, PUT, REMOVE, REPLACE, Fixed, Shape, start

# Site 0 of every program, for a change that no statement can be named for.
UNPLACED = start(len(Fixed))
MISSING = object()


def is_plain(key: Any) -> bool:
    """Looking it up runs none of the program's code, and a reader can tell what it equals."""
    kind = type(key)
    return kind is int or kind is str or (kind is tuple and all(map(is_plain, key)))


class Changes:
    def __init__(self, stream: Stream) -> None:
        self.events, self.values = stream.events, stream.values
        self.known, self.word = stream.values.known, stream.values.word
        # By site, the object and key of each change under way. One that fails leaves them behind.
        self.held: dict[int, deque[Any]] = defaultdict(lambda: deque(maxlen=30_000))

    def hooks(self) -> dict[str, Callable[..., Any]]:
        names = "hold put attribute add pop delete discard replace grown method"
        return {name: getattr(self, name) for name in names.split()}

    def hold(self, site: int, value: Any) -> Any:
        self.held[site].append(value)
        return value

    def put(self, site: int, is_augmented: bool, is_alone: bool) -> None:
        """After `target[key] = value`. Beside other targets, a new length may be theirs."""
        held = self.held[site]
        key, target = held.pop(), held.pop()
        base, value = self._base(target), MISSING
        if base is dict and is_alone and is_plain(key):
            value = dict.get(target, key, MISSING)
        elif base in (list, deque, bytearray) and type(key) is int:
            length = base.__len__(target)
            if -length <= key < length:
                key %= length
                value = base.__getitem__(target, key)
        if value is MISSING:
            return self._replace(site, target)
        self._change(site, target, PUT, base.__len__(target), self.word(key), self.word(value))
        if is_augmented:
            self.grown(site, value)

    def attribute(self, site: int, name: str, is_augmented: bool, is_alone: bool) -> None:
        """After `target.name = value`."""
        target = self.held[site].pop()
        reader = self.values.reader(type(target))
        if id(target) not in self.known or reader.shape is not Shape.INSTANCE:
            # A counter may be kept on a class or a function.
            return self.events.append(site)
        found = reader.attributes(target)
        if name not in found or not is_alone:
            return self._replace(site, target)
        self._change(site, target, PUT, len(found), self.word(name), self.word(found[name]))
        if is_augmented:
            self.grown(site, found[name])

    def add(self, site: int, result: Any) -> Any:
        """After `target.append(item)` or `target.add(item)`."""
        held = self.held[site]
        item, target = held.pop(), held.pop()
        kind = type(target)
        only_grows = kind is list or kind is set or (kind is deque and target.maxlen is None)
        if only_grows and id(target) in self.known:
            self._change(site, target, ADD, len(target), self.word(item))
        else:
            self._replace(site, target)
        return result

    def pop(self, site: int, result: Any) -> Any:
        """After `target.pop()`."""
        self._remove(site, -1, (list, deque))
        return result

    def delete(self, site: int, result: Any = None) -> Any:
        """After `target.pop(key)` or `del target[key]`."""
        self._remove(site, self.held[site].pop(), (list, deque, dict))
        return result

    def discard(self, site: int, result: Any) -> Any:
        """After `target.remove(item)` or `target.discard(item)`."""
        self._remove(site, self.held[site].pop(), (set,))
        return result

    def _remove(self, site: int, key: Any, kinds: tuple[type, ...]) -> None:
        target = self.held[site].pop()
        kind = type(target)
        if id(target) not in self.known or kind not in kinds or not is_plain(key):
            return self._replace(site, target)
        if kind is list or kind is deque:
            key %= len(target) + 1
        self._change(site, target, REMOVE, len(target), self.word(key))

    def replace(self, site: int, result: Any = None) -> Any:
        """After any other change."""
        self._replace(site, self.held[site].pop())
        return result

    def grown(self, site: int, value: Any) -> None:
        """After `+=` and the like, which change some values in place."""
        if type(value) is not int and self._base(value) not in (None, tuple, frozenset):
            self._replace(site, value)

    def method(self, site: int, method: Any) -> Any:
        """For a method that is called later, as in `push = path.append`."""
        if type(method) is not BuiltinMethodType or id(method.__self__) not in self.known:
            return method

        def followed(*arguments: Any, **options: Any) -> Any:
            result = method(*arguments, **options)
            self._replace(site, method.__self__)
            return result

        return followed

    def catch_up(self, site: int = UNPLACED) -> None:
        """Notes the keys that each `defaultdict` has gained by being read."""
        for key, length in list(self.values.growing.items()):
            target: Any = self.values.kept[key]
            if dict.__len__(target) != length:
                self._replace(site, target)

    def _base(self, target: Any) -> Any:
        return self.values.readers[type(target)].base if id(target) in self.values.kept else None

    def _replace(self, site: int, target: Any) -> None:
        if id(target) in self.values.kept:
            length, items = self.values.readers[type(target)].contents(target)
            self._change(site, target, REPLACE, length, *map(self.word, items))
        elif self.values.growing:
            self.catch_up(site)

    def _change(self, site: int, target: Any, verb: int, length: int, *operands: int) -> None:
        key = id(target)
        self.events += (site, self.known[key], verb, min(length, LARGEST_INTEGER) << 2, *operands)
        if key in self.values.growing:
            self.values.growing[key] = length
