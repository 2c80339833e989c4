"""What `unchoose run` starts: RECORDING FILE CALL ECHO SECONDS [ARGUMENT...]."""

import importlib
import os
import sys
from importlib.util import decode_source
from pathlib import Path

# The exit status, for which the command has the words.
NOT_TEXT = 3


def main() -> None:
    recording, file, call, echo, seconds, *arguments = sys.argv[1:]
    sys.path[0] = str(Path(__file__).parent.parent)
    record = importlib.import_module("recorder").record
    vars(importlib.import_module("recorder.stream"))["MOST_SECONDS"] = int(seconds)
    # Only now, since a file beside the program may have the name of a module that we import.
    sys.path[0] = os.path.dirname(os.path.abspath(file))
    try:
        source = decode_source(Path(file).read_bytes())
    except (SyntaxError, UnicodeError):
        sys.exit(NOT_TEXT)
    with open(recording, "wb", buffering=0) as out:
        shown = sys.stdout if echo else None
        options = {"name": file, "arguments": arguments, "input_text": None, "echo": shown}
        record(source, out.write, call=call, **options)
    sys.stdout.flush()
    # A thread of a program that was stopped would keep Python alive.
    os._exit(0)


main()
