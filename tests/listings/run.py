"""Runs each Python listing, alone and as it is copied, on the lines that cases.c prints."""
import json
import re
import sys
from types import SimpleNamespace


def numbers(value):
    """A result as a flat list, however it is nested."""
    if isinstance(value, SimpleNamespace):
        value = list(vars(value).values())
    if isinstance(value, (list, tuple)):
        return [number for part in value for number in numbers(part)]
    return [value]


def agree(got, expected):
    return got == expected or isinstance(got, float) and abs(got - expected) < 1e-9


def main(listings_path, cases_path):
    functions = {}
    with open(listings_path) as listings:
        for name, text in re.findall(r"^@(\w+)\.py \d+\n([^@]*)", listings.read(), re.M):
            scope = {}
            exec(text, scope)
            functions[name] = scope[name]
    with open(cases_path) as cases:
        lines = cases.readlines()
    for line in lines:
        name, arguments, expected = json.loads(line, object_hook=lambda d: SimpleNamespace(**d))
        result = functions[name](*arguments)
        got = numbers(arguments[0] if name.startswith("frame_") else result)
        expected = numbers(expected)
        if len(got) < len(expected) or not all(map(agree, got, expected)):
            sys.exit(f"Python gives {got} for {line}")
    print(f"ok    {len(lines)} cases in Python")


main(*sys.argv[1:])
