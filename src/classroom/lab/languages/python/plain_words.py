"""Says what Python's errors mean, to a student who has not met them before."""

import math
import re
from dataclasses import fields
from difflib import get_close_matches
from types import ModuleType

from shapes import Circle, Point, Rect

FILE = "exercises.py"

# What a line that Python cannot read may have brought from another language.
HABITS = {
    r"&&": "Python writes `and` for `&&`.",
    r"\|\|": "Python writes `or` for `||`.",
    r"![^=]": "Python writes `not` for `!`.",
    r"===|!==": "Python compares with `==` and `!=`.",
    r"=<|=>": "The `=` comes last, as in `<=` and `>=`.",
    r"^\s*//": "A comment starts with `#`.",
    r"\belse\s+if\b": "Python writes `elif` for `else if`.",
    r"^\s*(double|float|int|bool|let|var|const) \w": "A variable needs no word in front of it.",
    r"\)\s*\{\s*$": "A block starts with `:` and is indented. It has no braces.",
    r"\b(and|or)\s*[<>=]": "Each comparison needs a value on both its sides.",
    r"\breturn\s+(if|for|while|return)\b": "Take out the first `return`: only a value can follow.",
}

# What an error's message may mean.
MEANINGS = {
    r"for \^": "`^` is not a power in Python. Write `**`.",
    r"for [&|]": "`&` and `|` do not join conditions. Write `and` and `or`.",
    r"NoneType": "A value is None, as when a function has no `return`.",
    r"'float'.* as an integer": "Only whole numbers will do here, and a position may not be one.",
    r"nonnegative input": "It takes the square root of a negative number.",
    r"'(float|int)'.* not callable": "It calls a number. Is a `*` missing, or has a variable the "
    "name of a function?",
    r"'(Point|Circle|Rect)'.* not (subscr|iter)": "A shape is no list. Name a member, like `.x`.",
}

OTHER_NAMES = {"true": "True", "false": "False", "Math": "math", "fmin": "min", "fmax": "max"}


def place_of(fault: BaseException) -> tuple[int, str]:
    """The last of the student's lines that was reached, and the function that it is in."""
    place = (0, "")
    trace = fault.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            place = (trace.tb_lineno, trace.tb_frame.f_code.co_name)
        trace = trace.tb_next
    return place


def of_syntax(error: SyntaxError, text: str) -> tuple[int, str]:
    line = error.lineno or 1
    for string in re.finditer(r'#[^\n]*|"""(.*?)(?:"""(\S?)|(\Z))', text, re.DOTALL):
        is_lost = string[3] is not None or (string[2] and "\ndef " in string[1])
        if is_lost and (start := text.count("\n", 0, string.start()) + 1) <= line:
            return start, 'This `"""` has lost its partner. A docstring starts and ends with three.'
    empty_block = re.match(r"expected an indented block.* on line (\d+)", error.msg)
    if empty_block:
        return int(empty_block[1]), "The lines that belong to this one must be indented under it."
    lines = text.split("\n")
    code = "".join(lines[line - 1 : line]).partition("#")[0]
    above = "".join(lines[: line - 1])
    is_bracketed = any(one.count("(") > one.count(")") for one in (above, above + code))
    if re.search(r"^\s*(and|or)\b|\b(and|or)\s*$", code) and not is_bracketed:
        return line, "To go on in another line, put brackets around the whole condition."
    if isinstance(error, IndentationError):
        return line, "This line's indent does not fit the lines above. Use four spaces a level."
    advice = [words for pattern, words in HABITS.items() if re.search(pattern, code)]
    return line, " ".join([f"Python cannot read this line: {error.msg.rstrip('.')}.", *advice])


def of_result(result: object, is_test: bool) -> str:
    wanted = "True or False" if is_test else "a number"
    kind = "text" if isinstance(result, str) else type(result).__name__
    return f"It returns the {kind} `{repr(result)[:40]}`, and must return {wanted}."


def of_missing_member(owner: object, name: str) -> str:
    if isinstance(owner, (Point, Circle, Rect)):
        *others, last = (field.name for field in fields(owner))
        return f"A {type(owner).__name__} has no `{name}`. It has {', '.join(others)} and {last}."
    what = owner.__name__ if isinstance(owner, ModuleType) else f"A {type(owner).__name__}"
    if isinstance(owner, ModuleType) and name in ("min", "max", "abs"):
        return f"{what} has no `{name}`. Write just `{name}`."
    like = get_close_matches(name, dir(owner), 1)
    return f"{what} has no `{name}`." + (f" It has `{like[0]}`." if like else "")


def of_missing_name(name: str) -> str:
    words = f"Nothing is called `{name}` here."
    if name in OTHER_NAMES:
        return f"{words} Python writes `{OTHER_NAMES[name]}`."
    if name == "math":
        return f"{words} Put `import math` at the top."
    if hasattr(math, name) and len(name) > 2:
        return f"{words} Python writes `math.{name}`."
    return f"{words} Check its spelling, and that it is given a value first."


def of_fault(fault: BaseException) -> str:
    message = str(fault)[:150]
    if isinstance(fault, AttributeError) and fault.name:
        return of_missing_member(fault.obj, fault.name)
    if isinstance(fault, UnboundLocalError):
        name = "".join(re.findall(r"'(\w+)'", message)[:1])
        return f"`{name}` is used before it has been given a value."
    if isinstance(fault, NameError) and fault.name:
        return of_missing_name(fault.name)
    if isinstance(fault, ImportError):
        return f"The lab cannot import this ({message}). The exercises need only `math`."
    if isinstance(fault, ZeroDivisionError):
        return "It divides by zero."
    if isinstance(fault, RecursionError):
        return "Calls go too deep: look for a function that calls itself."
    if isinstance(fault, IndexError):
        return "It looks past the end of a list."
    for pattern, words in MEANINGS.items():
        if re.search(pattern, message):
            return words
    return f"It raises {type(fault).__name__}: {message}".rstrip(".: ") + "."
