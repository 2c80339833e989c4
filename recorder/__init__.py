"""Runs a Python program and writes down what it does. docs/recording.md has the format."""

from .calls import propose
from .run import record

__all__ = ["propose", "record"]
