"""Loads a student's Python and calls its functions, inside the engine.

engine/engine.ts is the other side of the mailbox. A reply is empty for a value,
and otherwise names what happened, as engine/script.ts lists.
"""

import ast
import builtins
import gc
import importlib
import io
import json
import struct
import sys
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import plain_words
import probes
from shapes import Circle, Point, Rect

# Nothing can be imported from a file later on, so these, and what they need, are all there are.
OFFERED = (
    "bisect cmath collections copy dataclasses decimal enum fractions functools heapq "
    "itertools math numbers operator random string typing"
)

LAYOUT = json.loads(Path("mailbox.json").read_text())
SLOT = LAYOUT["numbers"]
PRINTED_AT = 8 * SLOT["count"]
LETTER_AT = PRINTED_AT + 2 * LAYOUT["printedLength"]
MAILBOX = array("B", bytes(LETTER_AT + 2 * LAYOUT["letterLength"]))
BYTES = memoryview(MAILBOX)
NUMBERS: Any = BYTES[:PRINTED_AT].cast("d")

SHAPES: dict[str, tuple[Callable[..., object], str]] = {
    "point": (Point, "2d"),
    "circle": (Circle, "2d16xd"),
    "rect": (Rect, "4d"),
}
A_AT, B_AT, DX_AT, AXIS_AT = 0, 5, 10, 11
WALLS_AT = (B_AT, 13, 18, 23)


class Halt(BaseException):
    """Ends the call with this reply. `except Exception` does not catch it."""


class Loaded:
    exercises: list[dict[str, str]]
    names: dict[str, Any]


def put_text(at: int, room: int, text: str) -> int:
    data = text[:room].encode("utf-16-le", "replace")[: 2 * room]
    BYTES[at : at + len(data)] = data
    return len(data) // 2


class Output(io.TextIOBase):
    def write(self, text: str) -> int:
        count = int(NUMBERS[SLOT["printed"]])
        if count < LAYOUT["printedLength"]:
            put_text(PRINTED_AT + 2 * count, LAYOUT["printedLength"] - count, text)
        NUMBERS[SLOT["printed"]] += len(text.encode("utf-16-le", "replace")) // 2
        return len(text)


class Keyboard(io.TextIOBase):
    def read(self, *_: object) -> NoReturn:
        raise Halt("KEYBOARD ")

    readline = read


def sleep(*_: object) -> NoReturn:
    raise Halt("SLEEPS time.sleep")


def shape_at(kind: str, place: int) -> Any:
    make, layout = SHAPES[kind]
    return make(*struct.unpack_from(layout, MAILBOX, 8 * place))


def arguments_for(exercise: dict[str, str]) -> list[object]:
    first = shape_at(exercise["kindA"], A_AT)
    if exercise["takes"] == "walls":
        return [first, [shape_at("rect", at) for at in WALLS_AT if NUMBERS[at + 2] > 0]]
    arguments = [first, shape_at(exercise["kindB"], B_AT)]
    if exercise["takes"] == "dx":
        arguments.append(NUMBERS[DX_AT])
    elif exercise["takes"] == "axis":
        arguments.append(shape_at("point", AXIS_AT))
    return arguments


def call(exercise: dict[str, str]) -> str:
    name = exercise["name"]
    function = Loaded.names.get(name)
    if function is None:
        return f"TODO {name}"
    probes.begin()
    result = function(*arguments_for(exercise))
    if result is None:
        return f"UNRETURNED {name}"
    is_test = exercise["returns"] == "bool"
    if not hasattr(result, "__float__"):
        return f"THREW {plain_words.of_result(result, is_test)}"
    NUMBERS[SLOT["value"]] = float(bool(result) if is_test else result)
    return ""


def load(letter: str) -> str:
    """Runs the statements one by one, so that a fault can be put down to one."""
    heading, _, text = letter.partition("\n")
    request = json.loads(heading)
    Loaded.exercises = request["exercises"]
    Loaded.names = {"__name__": "exercises"}
    try:
        tree = ast.parse(text)
        if request["isTraced"]:
            probes.add(tree, text, Loaded.names)
        parts = [
            (one.lineno, compile(ast.Module([one], []), plain_words.FILE, "exec"))
            for one in tree.body
        ]
    except SyntaxError as error:
        NUMBERS[SLOT["line"]], words = plain_words.of_syntax(error, text)
        return f"THREW {words}"
    for NUMBERS[SLOT["line"]], code in parts:
        exec(code, Loaded.names)
    return ""


def reply_to_fault(fault: BaseException) -> str:
    line, function = plain_words.place_of(fault)
    if isinstance(fault, Halt):
        return str(fault)
    if isinstance(fault, MemoryError):
        return "NO_MEMORY "
    if isinstance(fault, SystemExit):
        NUMBERS[SLOT["value"]] = fault.code if isinstance(fault.code, int) else 0
        return "EXITED "
    missing = fault.name if type(fault) is NameError else None
    if missing == "TODO" or isinstance(fault, NotImplementedError):
        return f"TODO {function}"
    if any(one["name"] == missing for one in Loaded.exercises):
        return f"TODO {missing}"
    NUMBERS[SLOT["value"]] = line
    return f"THREW {plain_words.of_fault(fault)}"


def answer(request: int) -> str:
    if request == LAYOUT["requests"]["trace"]:
        return probes.lines()
    if request == LAYOUT["requests"]["load"]:
        end = LETTER_AT + 2 * int(NUMBERS[SLOT["letter"]])
        return load(str(BYTES[LETTER_AT:end], "utf-16-le"))
    return call(Loaded.exercises[request])


def serve() -> None:
    try:
        reply = answer(int(NUMBERS[SLOT["request"]]))
    except BaseException as fault:
        reply = reply_to_fault(fault)
    NUMBERS[SLOT["letter"]] = put_text(LETTER_AT, LAYOUT["letterLength"], reply) if reply else 0


def settle() -> list[int]:
    """Readies the engine to be frozen. Returns the addresses of serve and the mailbox."""
    for name in [*OFFERED.split(), "_ast_unparse", "annotationlib", "linecache", "warnings"]:
        importlib.import_module(name)
    put_text(LETTER_AT, 1, str(BYTES[:2], "utf-16-le"))  # which imports the codec
    sys.meta_path.clear()
    for name in list(sys.modules):
        if name.startswith(("pyodide", "_pyodide", "js")) and not name.startswith("json"):
            del sys.modules[name]
    vars(sys).update(stdout=Output(), stderr=Output(), stdin=Keyboard())
    vars(time).update(sleep=sleep)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    gc.collect()
    gc.freeze()
    return [id(serve), MAILBOX.buffer_info()[0]]
