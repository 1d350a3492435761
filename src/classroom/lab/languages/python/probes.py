"""Adds probes to a student's functions, which note each value and condition as it runs.

The notes are the lines that src/classroom/checker/trace.h describes.
"""

import ast
import copy
from collections import deque
from dataclasses import astuple
from typing import Any

from shapes import Circle, Point, Rect

FIRST_KEPT, LAST_KEPT = 64, 12
SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


def text_of(value: object) -> str:
    if isinstance(value, float):
        return f"{value + 0.0:.8g}"
    if isinstance(value, (Point, Circle, Rect)):
        return f"{type(value).__name__.lower()}:{','.join(map(text_of, astuple(value)))}"
    if isinstance(value, (list, tuple)):
        inside = ", ".join(map(text_of, value[:9]))
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    return repr(value)[:60] if isinstance(value, (int, str)) or value is None else "(not shown)"


class Notes:
    """The probes call these. Each that is given a value passes it on."""

    def __init__(self) -> None:
        self.first: list[str] = []
        self.last: deque[str] = deque(maxlen=LAST_KEPT)
        self.count = 0
        self.has_begun = False
        self.sides: list[list[object]] = []  # of each comparison that is under way

    def note(self, *parts: object) -> None:
        self.count += 1
        (self.first if self.count <= FIRST_KEPT else self.last).append("\t".join(map(str, parts)))

    def called(self, line: int, name: str, parameters: dict[str, object]) -> None:
        if self.has_begun:  # the first call's are the input, which is shown already
            self.note(line, "call", name)
            for parameter, value in parameters.items():
                self.set(line, parameter, value)
        self.has_begun = True

    def set(self, line: int, name: str, value: object) -> object:
        self.note(line, "set", name, text_of(value))
        return value

    def returned(self, line: int, name: str, value: object) -> object:
        self.note(line, "return", name, text_of(value))
        return value

    def comparing(self) -> None:
        self.sides.append([])

    def side(self, value: object) -> object:
        self.sides[-1].append(value)
        return value

    def compared(self, line: int, code: str, signs: str, _: None, value: object) -> object:
        sides = self.sides.pop()
        texts = [text_of(side) for side in sides]
        if len(set(texts)) < len(set(map(repr, sides))):  # sides that differ must look different
            texts = [repr(side).removesuffix(".0") for side in sides]
        worked = "".join(f" {sign} {text}" for sign, text in zip(signs.split(), texts[1:]))
        self.note(line, "test", code, text_of(value), texts[0] + worked)
        return value

    def tested(self, line: int, code: str, value: object) -> object:
        self.note(line, "test", code, text_of(bool(value)))
        return value


NOTES = Notes()


def begin() -> None:
    if NOTES.has_begun or NOTES.count:
        vars(NOTES).update(vars(Notes()))


def lines() -> str:
    skipped = NOTES.count - len(NOTES.first) - len(NOTES.last)
    return "\n".join([*NOTES.first, f"0\tskip\t{skipped}", *NOTES.last])


def probe(name: str, *given: Any) -> ast.Call:
    arguments = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in given]
    return ast.Call(ast.Attribute(ast.Name("flappy_notes"), name), arguments)


def notes_of_setting(target: ast.expr) -> list[ast.stmt]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [note for part in target.elts for note in notes_of_setting(part)]
    is_member = isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name)
    if not (is_member or isinstance(target, ast.Name)):
        return []
    value: Any = copy.copy(target)
    value.ctx = ast.Load()
    return [ast.Expr(probe("set", target.lineno, ast.unparse(target), value))]


class Prober(ast.NodeTransformer):
    def __init__(self, text: str) -> None:
        self.text = text
        self.functions: list[str] = []

    def code_of(self, node: ast.expr) -> str:
        return " ".join((ast.get_source_segment(self.text, node) or "").split())

    def condition(self, node: ast.expr) -> ast.expr:
        """Notes each part of a condition that is no comparison, such as a name or a call."""
        if isinstance(node, ast.BoolOp):
            node.values = [self.condition(value) for value in node.values]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.condition(node.operand)
        elif hasattr(node, "lineno") and not isinstance(node, ast.Constant):
            return probe("tested", node.lineno, self.code_of(node), node)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.functions.append(node.name)
        self.generic_visit(node)
        self.functions.pop()
        names = [parameter.arg for parameter in node.args.args]
        parameters = ast.Dict(
            [ast.Constant(one) for one in names], [ast.Name(one) for one in names]
        )
        node.body.insert(0, ast.Expr(probe("called", node.lineno, node.name, parameters)))
        node.body.append(ast.Expr(probe("returned", node.end_lineno, node.name, None)))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        value = self.condition(node.value) if isinstance(node.value, ast.BoolOp) else node.value
        node.value = probe("returned", node.lineno, "".join(self.functions[-1:]), value)
        return node

    def visit_Break(self, node: ast.Break | ast.Continue) -> list[ast.stmt]:
        return [ast.Expr(probe("note", node.lineno, "jump", ast.unparse(node))), node]

    visit_Continue = visit_Break

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if not all(type(one) in SIGNS for one in node.ops):
            return node
        signs = " ".join(SIGNS[type(one)] for one in node.ops)
        node.left = probe("side", node.left)
        node.comparators = [probe("side", one) for one in node.comparators]
        return probe("compared", node.lineno, self.code_of(node), signs, probe("comparing"), node)

    def visit_If(self, node: ast.If | ast.While | ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.test = self.condition(node.test)
        return node

    visit_While = visit_IfExp = visit_If

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = notes_of_setting(node.target)
        return node

    def visit_Assign(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if not self.functions or node.value is None:
            return [node]
        return [node, *(note for target in targets for note in notes_of_setting(target))]

    visit_AugAssign = visit_AnnAssign = visit_Assign


def add(tree: ast.Module, text: str, names: dict[str, Any]) -> None:
    ast.fix_missing_locations(Prober(text).visit(tree))
    names["flappy_notes"] = NOTES
