"""Writes the recording in pieces as it grows, and stops the program at a limit."""

import struct
import sys
import time
import zlib
from collections.abc import Callable
from itertools import chain

from .values import Values
from .words import LINE_START, MAGIC, Fixed, start

MOST_SECONDS = 40
MOST_LINES = 2_000_000
# Of one function. It is above 2 ** 20, the size of a common binary tree.
MOST_CALLS = 1_100_000
MOST_OUTPUT = 32_000_000
MOST_EVENT_WORDS = 40_000_000
MOST_DEFINITION_WORDS = 100_000_000

PIECE_SECONDS = 0.1
PIECE_WORDS = 60_000

IS_LINE = bytes(byte & 3 == LINE_START for byte in range(256))


class Stopped(BaseException):
    """A limit was reached. The recording is complete by the time this is raised."""


class Stream:
    def __init__(self, write: Callable[[bytes], object], values: Values) -> None:
        self.write = write
        self.values = values
        self.events: list[int] = []
        self.output = bytearray()
        # The next piece is written at this many words. It starts small, since a program that
        # hangs inside a built-in function loses the piece that it was on.
        self.due = 32
        self.began = self.flushed = time.monotonic()
        self.lines = self.printed = self.event_words = self.definition_words = 0
        self.on_last_line: Callable[[], None] = lambda: None
        self.has_ended = False
        write(MAGIC)

    def add(self, event: Fixed, *operands: object) -> None:
        """A text is kept whole here, unlike a value of the program."""
        word, text = self.values.word, self.values.text
        self.events += (
            start(event),
            *[text(it) if type(it) is str else word(it) for it in operands],
        )

    def print(self, data: bytes) -> None:
        room = MOST_OUTPUT - self.printed
        kept = data[:room]
        self.output += kept
        self.printed += len(kept)
        # One `print` writes each argument apart.
        if self.events[-2:-1] == [start(Fixed.OUTPUT)]:
            self.events[-1] = self.printed << 2
        else:
            self.events += (start(Fixed.OUTPUT), self.printed << 2)
        if len(data) > room:
            self.stop("output", MOST_OUTPUT)
        if len(self.output) > PIECE_WORDS or time.monotonic() > self.flushed + PIECE_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self.has_ended:
            self.events.clear()
            raise Stopped
        count, had_lines = len(self.events), self.lines < MOST_LINES
        self._write_piece()
        now = time.monotonic()
        is_quick = now - self.flushed < PIECE_SECONDS
        self.due = min(self.due * 2, PIECE_WORDS) if is_quick else count // 2
        self.flushed = now
        if now - self.began > MOST_SECONDS:
            self.stop("time", MOST_SECONDS)
        if self.event_words > MOST_EVENT_WORDS or self.definition_words > MOST_DEFINITION_WORDS:
            self.stop("size", 0)
        if had_lines and self.lines >= MOST_LINES:
            self.add(Fixed.BRIEF, MOST_LINES)
            self.on_last_line()
        self.values.forget_unused()

    def stop(self, limit: str, amount: int) -> None:
        self.end("limit", amount, limit)
        raise Stopped

    def end(self, ending: str, number: int = 0, text: str | None = None) -> None:
        if not self.has_ended:
            self.add(Fixed.END, ending, number, text)
            self._write_piece()
            # Every hook now flushes, so a program that catches `Stopped` meets it again.
            self.has_ended, self.due = True, -1

    def _write_piece(self) -> None:
        # The program may be at the very limit of its recursion.
        limit = sys.getrecursionlimit()
        set_recursion_limit(limit + 100)
        values = self.values
        try:
            events = packed(self.events)
        except struct.error:
            events = packed(
                [it if it.bit_length() < 32 else values.word(it >> 2) for it in self.events]
            )
        definitions = packed(list(chain.from_iterable(values.definitions)))
        parts = (definitions, values.characters, events, self.output)
        piece = zlib.compress(b"".join((struct.pack("<4I", *map(len, parts)), *parts)), 1)
        self.write(struct.pack("<I", len(piece)) + piece)
        self.lines += events[::4].translate(IS_LINE).count(1)
        self.event_words += len(events) // 4
        self.definition_words += (len(definitions) + len(values.characters)) // 4
        for written in (values.definitions, values.characters, self.events, self.output):
            written.clear()
        set_recursion_limit(limit)


# The program's `sys.setrecursionlimit` is another.
set_recursion_limit = sys.setrecursionlimit


def packed(words: list[int]) -> bytes:
    return struct.pack(f"<{len(words)}i", *words)
