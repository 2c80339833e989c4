"""Turns values into words, without running any of the program's code."""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import chain, islice
from types import GetSetDescriptorType, MemberDescriptorType, SimpleNamespace
from typing import Any

from .words import LARGEST_INTEGER, OBJECT, Shape, start

MOST_ITEMS = 1_000
# What is kept of a collection that has more.
FIRST_ITEMS = 50
MOST_CHARACTERS = 1_000
# One value may lead to this many others, as the root of a trie does.
MOST_AT_ONCE = 200_000

BASES: list[tuple[Any, Shape]] = [
    (tuple, Shape.TUPLE),
    (list, Shape.LIST),
    (deque, Shape.LIST),
    (bytearray, Shape.LIST),
    (set, Shape.SET),
    (frozenset, Shape.SET),
    (dict, Shape.DICT),
]
PRINTABLE = {"float", "complex", "range", "int", "bool", "NoneType", "Fraction", "Decimal"}


class Reader:
    """Looks into the objects of one type through its built-in base, whatever it overrides."""

    def __init__(self, kind: type, module: str, keeps_instances: bool) -> None:
        self.name = kind.__name__
        self.base: Any = None
        self.shape = Shape.ATOM
        self.slots = [
            (name, member)
            for parent in kind.__mro__
            for name, member in vars(parent).items()
            if isinstance(member, MemberDescriptorType) and not name.startswith("__")
        ]
        dicts = [vars(parent).get("__dict__") for parent in kind.__mro__]
        descriptors = (GetSetDescriptorType, MemberDescriptorType)
        self.dict = next((it for it in dicts if isinstance(it, descriptors)), None)
        self.is_own = kind.__module__ == module
        # To keep such an object would put off its `__del__`.
        if any("__del__" in vars(parent) for parent in kind.__mro__) or issubclass(kind, Enum):
            return
        if keeps_instances and (self.is_own or kind is SimpleNamespace):
            self.shape = Shape.INSTANCE
        for base, shape in BASES:
            if issubclass(kind, base):
                self.base, self.shape = base, shape

    def attributes(self, value: object) -> dict[str, Any]:
        found = dict(self.dict.__get__(value)) if self.dict else {}
        for name, slot in self.slots:
            try:
                found[name] = slot.__get__(value)
            except AttributeError:
                continue
        return found

    def contents(self, value: Any) -> tuple[int, Iterable[Any]]:
        """Its length, and the items to keep. Keys and values take turns."""
        base = self.base
        if base is None:
            value, base = self.attributes(value), dict
        length = base.__len__(value)
        items = dict.items(value) if base is dict else base.__iter__(value)
        if length > MOST_ITEMS:
            items = islice(items, FIRST_ITEMS)
        return length, chain.from_iterable(items) if base is dict else items

    def atom(self, value: Any) -> str:
        if issubclass(type(value), Enum):
            return f"{self.name}.{self.attributes(value).get('_name_')}"
        if type(value) is int and value.bit_length() > MOST_CHARACTERS:
            return f"<int of {value.bit_length()} bits>"
        return repr(value) if self.name in PRINTABLE and not self.is_own else f"<{self.name}>"


class Values:
    """Each object is defined once, as it is when first seen. Its changes are events."""

    def __init__(self, module: str, source: str) -> None:
        self.module = module
        # A weak reference would tell that an object was being kept.
        self.keeps_instances = "weakref" not in source
        self.readers: dict[type, Reader] = {}
        self.count = 0
        # Since the last piece was written.
        self.definitions: list[list[int]] = []
        self.characters = bytearray()
        # By id. The objects are kept too, or a new one could get the id of an old one.
        self.known: dict[int, int] = {}
        self.kept: dict[int, object] = {}
        self.weight = 0
        self.waiting: deque[tuple[object, Reader, list[int]]] = deque()
        self.texts: dict[str, int] = {}
        self.atoms: dict[str, int] = {}
        # These grow when they are only read, so their lengths are watched.
        self.growing: dict[int, int] = {}
        self.word = self._word_function()
        for constant in (None, False, True):
            self.known[id(constant)] = self._add([])
        for definition, name in zip(self.definitions, ("None", "False", "True"), strict=False):
            definition += (start(Shape.ATOM), self.word(name))

    def _word_function(self) -> Callable[[Any], int]:
        known, texts, text, define = self.known, self.texts, self.text, self._define
        largest, smallest = LARGEST_INTEGER, -LARGEST_INTEGER

        def word(value: Any) -> int:
            kind = type(value)
            if kind is int:
                if smallest < value < largest:
                    return value * 4  # type: ignore[no-any-return]
            elif kind is str:
                return texts.get(value) or text(value, MOST_CHARACTERS)
            return known.get(id(value)) or define(value)

        return word

    def reader(self, kind: type) -> Reader:
        reader = self.readers.get(kind)
        if reader is None:
            reader = self.readers[kind] = Reader(kind, self.module, self.keeps_instances)
        return reader

    def _add(self, definition: list[int]) -> int:
        self.definitions.append(definition)
        self.count += 1
        return (self.count - 1) << 2 | OBJECT

    def text(self, value: str, most: int | None = None) -> int:
        encoded = value[:most].encode("utf-8", "backslashreplace")
        length = min(len(value), LARGEST_INTEGER)
        word = self._add([start(Shape.TEXT), length << 2, len(encoded) << 2])
        self.characters += encoded
        if length <= MOST_CHARACTERS:
            self.texts[value] = word
        return word

    def _define(self, value: object) -> int:
        reader = self.reader(type(value))
        if reader.shape is Shape.ATOM:
            name = reader.atom(value)
            if name not in self.atoms:
                self.atoms[name] = self._add([start(Shape.ATOM), self.word(name)])
            return self.atoms[name]
        # Until its turn comes, it is defined as too large to show.
        definition = [start(Shape.ATOM), self.word(f"<{reader.name}>")]
        word = self.known[id(value)] = self._add(definition)
        self.kept[id(value)] = value
        self.waiting.append((value, reader, definition))
        if len(self.waiting) == 1:
            self._define_waiting()
        return word

    def _define_waiting(self) -> None:
        """A queue takes the place of recursion, which a long linked list would exhaust."""
        waiting, word, room = self.waiting, self.word, MOST_AT_ONCE
        try:
            while waiting and room > 0:
                value, reader, definition = waiting[0]
                length, items = reader.contents(value)
                head = [reader.shape << 2 | 2, word(reader.name), min(length, LARGEST_INTEGER) << 2]
                definition[:] = [*head, *map(word, items)]
                if reader.base is dict and issubclass(type(value), defaultdict):
                    self.watch(value)
                self.weight += length + 10
                room -= len(definition)
                waiting.popleft()
        finally:
            while waiting:
                self._forget(id(waiting.pop()[0]))

    def watch(self, value: Any) -> None:
        self.growing[id(value)] = dict.__len__(value)
        if len(self.growing) > 16:
            del self.growing[next(iter(self.growing))]

    def _forget(self, key: int) -> None:
        del self.known[key], self.kept[key]
        self.growing.pop(key, None)

    def forget_unused(self) -> None:
        """Lets go of the objects that the program no longer has."""
        for names in (self.texts, self.atoms):
            if len(names) > 100_000:
                names.clear()
        if self.weight > 0:
            kept = self.kept
            for key in list(kept):
                # One reference is the table's, and one the argument.
                if sys.getrefcount(kept[key]) <= 2:
                    self._forget(key)
            # The more that stay, the longer until the next look.
            self.weight = -200_000 - 20 * len(kept)
