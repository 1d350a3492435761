# The lessons' listings in Python, function for function as in the C.
# Each keeps the C's comments, because a lesson finds the line to mark by
# its words. There is one import to a line, so that a listing gets only
# its own.
from math import inf
from math import sqrt
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Circle(NamedTuple):
    x: float
    y: float
    r: float


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float


def aabb_hit(a: Rect, b: Rect) -> bool:
    return (a.x + a.w >= b.x      # a's right reaches b's left
            and a.x <= b.x + b.w  # a's left is not past b's right
            and a.y + a.h >= b.y  # a's bottom reaches b's top
            and a.y <= b.y + b.h)  # a's top is not below b's bottom


def aabb_overlap(a: Rect, b: Rect) -> bool:
    return (a.x + a.w > b.x      # a's right is past b's left
            and a.x < b.x + b.w  # a's left is short of b's right
            and a.y + a.h > b.y  # a's bottom is below b's top
            and a.y < b.y + b.h)  # a's top is above b's bottom


def aabb_hit_not_apart(a: Rect, b: Rect) -> bool:
    apart = (a.x + a.w < b.x      # a is wholly left of b
             or a.x > b.x + b.w   # a is wholly right of b
             or a.y + a.h < b.y   # a is wholly above b
             or a.y > b.y + b.h)  # a is wholly below b
    return not apart


def aabb_overlap_not_apart(a: Rect, b: Rect) -> bool:
    apart = (a.x + a.w <= b.x      # a is left of b, or flush
             or a.x >= b.x + b.w   # a is right of b, or flush
             or a.y + a.h <= b.y   # a is above b, or flush
             or a.y >= b.y + b.h)  # a is below b, or flush
    return not apart


def point_rect_hit(p: Point, r: Rect) -> bool:
    return (p.x >= r.x             # not past the left side
            and p.x <= r.x + r.w   # not past the right side
            and p.y >= r.y         # not past the top
            and p.y <= r.y + r.h)  # not past the bottom


def point_rect_overlap(p: Point, r: Rect) -> bool:
    return (p.x > r.x             # inside the left side
            and p.x < r.x + r.w   # inside the right side
            and p.y > r.y         # inside the top
            and p.y < r.y + r.h)  # inside the bottom


def point_point_hit(a: Point, b: Point) -> bool:
    return (a.x == b.x       # the same place across
            and a.y == b.y)  # and the same place down


def point_point_near(a: Point, b: Point, tolerance: float) -> bool:
    dx = a.x - b.x
    dy = a.y - b.y
    return dx * dx + dy * dy <= tolerance * tolerance


def point_circle_hit(p: Point, c: Circle) -> bool:
    dx = p.x - c.x
    dy = p.y - c.y
    return dx * dx + dy * dy <= c.r * c.r


def point_circle_overlap(p: Point, c: Circle) -> bool:
    dx = p.x - c.x
    dy = p.y - c.y
    return dx * dx + dy * dy < c.r * c.r


def circle_circle_hit(a: Circle, b: Circle) -> bool:
    dx = a.x - b.x
    dy = a.y - b.y
    radii = a.r + b.r
    return dx * dx + dy * dy <= radii * radii


def circle_circle_overlap(a: Circle, b: Circle) -> bool:
    dx = a.x - b.x
    dy = a.y - b.y
    radii = a.r + b.r
    return dx * dx + dy * dy < radii * radii


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def circle_rect_hit(c: Circle, r: Rect) -> bool:
    # The point of the rect that is nearest to the circle's centre.
    x = clamp(c.x, r.x, r.x + r.w)
    y = clamp(c.y, r.y, r.y + r.h)
    dx = x - c.x
    dy = y - c.y
    return dx * dx + dy * dy <= c.r * c.r


def circle_rect_overlap(c: Circle, r: Rect) -> bool:
    # From the circle's centre to the nearest point of the rect.
    dx = clamp(c.x, r.x, r.x + r.w) - c.x
    dy = clamp(c.y, r.y, r.y + r.h) - c.y
    return dx * dx + dy * dy < c.r * c.r


def line_side(start: Point, end: Point, p: Point) -> float:
    # More than 0 if p is on the right, less on the left, and 0 in line.
    return ((end.x - start.x) * (p.y - start.y)
            - (end.y - start.y) * (p.x - start.x))


def line_bounds(start: Point, end: Point) -> Rect:
    return Rect(min(start.x, end.x), min(start.y, end.y),
                abs(end.x - start.x), abs(end.y - start.y))


def point_line_hit(p: Point, start: Point, end: Point) -> bool:
    return (line_side(start, end, p) == 0    # in line,
            and p.x >= min(start.x, end.x)   # not left of both ends,
            and p.x <= max(start.x, end.x)   # nor right of both,
            and p.y >= min(start.y, end.y)   # nor above both,
            and p.y <= max(start.y, end.y))  # nor below both


def circle_line_hit(c: Circle, start: Point, end: Point) -> bool:
    dx, dy = end.x - start.x, end.y - start.y
    length_squared = dx * dx + dy * dy
    along = (c.x - start.x) * dx + (c.y - start.y) * dy
    if along <= 0 or along >= length_squared:  # an end is nearest
        return point_circle_hit(start if along <= 0 else end, c)
    side = line_side(start, end, Point(c.x, c.y))  # distance times length
    return side * side <= c.r * c.r * length_squared


def rect_line_hit(r: Rect, start: Point, end: Point) -> bool:
    if not aabb_hit(line_bounds(start, end), r):
        return False
    sides = [line_side(start, end, Point(x, y))
             for x in (r.x, r.x + r.w) for y in (r.y, r.y + r.h)]
    return min(sides) <= 0 <= max(sides)  # the corners are not on one side


def line_line_hit(a1: Point, a2: Point, b1: Point, b2: Point) -> bool:
    # Less than 0 when the two ends are on both sides of the other line.
    a_sides = line_side(b1, b2, a1) * line_side(b1, b2, a2)
    b_sides = line_side(a1, a2, b1) * line_side(a1, a2, b2)
    if a_sides == 0 and b_sides == 0:  # perhaps all in one line
        return aabb_hit(line_bounds(a1, a2), line_bounds(b1, b2))
    return (a_sides <= 0       # a reaches across b's line
            and b_sides <= 0)  # and b across a's


def point_triangle_hit(p: Point, a: Point, b: Point, c: Point) -> bool:
    inside = line_side(a, b, c)  # the side with the third corner
    return (line_side(a, b, p) * inside >= 0       # p is that side of ab,
            and line_side(b, c, p) * inside >= 0   # and of bc,
            and line_side(c, a, p) * inside >= 0)  # and of ca


def edges(corners: list[Point]) -> list[tuple[Point, Point]]:
    return list(zip(corners, corners[1:] + corners[:1]))


def ray_crosses(p: Point, start: Point, end: Point) -> bool:
    # The ray goes right from p. A corner level with it counts as above.
    goes_down = start.y <= p.y < end.y
    goes_up = end.y <= p.y < start.y
    side = line_side(start, end, p)
    return (goes_down and side > 0) or (goes_up and side < 0)


def point_polygon_hit(p: Point, corners: list[Point]) -> bool:
    crossings = 0
    for start, end in edges(corners):
        if point_line_hit(p, start, end):
            return True  # on the outline
        crossings += ray_crosses(p, start, end)
    return crossings % 2 == 1  # each crossing goes in or comes out


def circle_polygon_hit(c: Circle, corners: list[Point]) -> bool:
    for start, end in edges(corners):
        if circle_line_hit(c, start, end):
            return True  # it meets an edge
    return point_polygon_hit(Point(c.x, c.y), corners)


def rect_polygon_hit(r: Rect, corners: list[Point]) -> bool:
    for start, end in edges(corners):
        if rect_line_hit(r, start, end):
            return True  # it meets an edge
    return point_polygon_hit(Point(r.x, r.y), corners)


def line_polygon_hit(a1: Point, a2: Point, corners: list[Point]) -> bool:
    for start, end in edges(corners):
        if line_line_hit(a1, a2, start, end):
            return True  # it meets an edge
    return point_polygon_hit(a1, corners)


def polygon_polygon_hit(a: list[Point], b: list[Point]) -> bool:
    for a1, a2 in edges(a):
        for b1, b2 in edges(b):
            if line_line_hit(a1, a2, b1, b2):
                return True  # two edges meet
    return (point_polygon_hit(a[0], b)      # a is inside b
            or point_polygon_hit(b[0], a))  # b is inside a


def edge_axis(start: Point, end: Point) -> Point:
    dx, dy = end.x - start.x, end.y - start.y
    length = sqrt(dx * dx + dy * dy)
    return Point(dy / length, -dx / length)  # a quarter turn


def polygon_shadow(corners: list[Point], axis: Point) -> list[float]:
    along = [p.x * axis.x + p.y * axis.y for p in corners]
    return [min(along), max(along)]


def polygon_push(a: list[Point], b: list[Point]) -> tuple[float, Point]:
    depth, normal = inf, Point(0, 0)
    for start, end in edges(a) + edges(b):
        axis = edge_axis(start, end)
        a_start, a_end = polygon_shadow(a, axis)
        b_start, b_end = polygon_shadow(b, axis)
        forward, back = b_end - a_start, a_end - b_start
        if min(forward, back) < 0:
            return -1, axis  # a gap: this axis separates them
        if min(forward, back) < depth:
            depth = min(forward, back)  # the shortest way out so far
            normal = Point(-axis.x, -axis.y) if back < forward else axis
    return depth, normal


def enter_time(low: float, high: float, speed: float) -> float:
    if speed == 0:  # from the start, or never
        return 0 if low <= 0 <= high else inf
    return max(0, min(low / speed, high / speed))


def leave_time(low: float, high: float, speed: float) -> float:
    return 1 if speed == 0 else min(1, max(low / speed, high / speed))


def aabb_sweep(a: Rect, b: Rect, move: Point) -> float:
    # How far a must move to touch each side of b.
    left, right = b.x - (a.x + a.w), b.x + b.w - a.x
    top, bottom = b.y - (a.y + a.h), b.y + b.h - a.y
    enter = max(enter_time(left, right, move.x),
                enter_time(top, bottom, move.y))
    leave = min(leave_time(left, right, move.x),
                leave_time(top, bottom, move.y))
    if enter > leave:
        return -1  # the two axes never meet at once
    return enter


def wall_stick(box: Rect, wall: Rect, move: Point) -> Rect:
    if aabb_overlap(box, wall):
        return box  # too late: no move can now be made
    x, y = box.x + move.x, box.y + move.y
    return Rect(x, y, box.w, box.h)  # perhaps in the wall by now


def wall_undo(box: Rect, wall: Rect, move: Point) -> Rect:
    moved = Rect(box.x + move.x, box.y + move.y, box.w, box.h)
    if aabb_overlap(moved, wall):
        return box  # back to where it was
    return moved


def wall_snap(box: Rect, wall: Rect, dx: float, gap: float) -> float:
    moved = Rect(box.x + dx, box.y, box.w, box.h)
    if not aabb_overlap(moved, wall):
        return moved.x  # nothing is in the way
    if dx > 0:
        return wall.x - box.w - gap  # against the wall's left side
    return wall.x + wall.w + gap  # against its right side


def wall_slide(box: Rect, wall: Rect, move: Point) -> Rect:
    x = box.x + move.x  # across first
    if aabb_overlap(Rect(x, box.y, box.w, box.h), wall):
        x = wall.x - box.w if move.x > 0 else wall.x + wall.w
    y = box.y + move.y  # then down, even if the wall stopped it across
    if aabb_overlap(Rect(x, y, box.w, box.h), wall):
        y = wall.y - box.h if move.y > 0 else wall.y + wall.h
    return Rect(x, y, box.w, box.h)


def wall_bounce(box: Rect, wall: Rect, dx: float) -> tuple[float, float]:
    # Gives the box's new x, and its dx for the next move.
    x = box.x + dx
    if not aabb_overlap(Rect(x, box.y, box.w, box.h), wall):
        return x, dx  # nothing is in the way
    flush = wall.x - box.w if dx > 0 else wall.x + wall.w
    return flush - (x - flush), -dx  # as far out as it went in


class Region(NamedTuple):
    area: Rect
    rects: list[Rect]  # those that touch the area
    quarters: list["Region"]  # in a quadtree: four, or none


def brute_hit(player: Rect, rects: list[Rect]) -> bool:
    hit = False
    for rect in rects:  # every one of them
        hit |= aabb_hit(player, rect)
    return hit


def nodes_hit(player: Rect, nodes: list[Region]) -> bool:
    hit = False
    for node in nodes:
        if aabb_hit(player, node.area):  # or skip all that is in it
            hit |= brute_hit(player, node.rects)
    return hit


def grid_hit(player: Rect, cells: list[Region], columns: int,
             size: float) -> bool:
    left, top = int(player.x / size), int(player.y / size)
    right = int((player.x + player.w) / size)
    bottom = int((player.y + player.h) / size)
    hit = False
    for row in range(top, bottom + 1):
        for column in range(left, right + 1):
            cell = cells[row * columns + column]
            hit |= brute_hit(player, cell.rects)
    return hit


def quadtree_hit(player: Rect, node: Region) -> bool:
    if not aabb_hit(player, node.area):  # skip all that is in it
        return False
    if not node.quarters:
        return brute_hit(player, node.rects)
    hit = False
    for quarter in node.quarters:
        hit |= quadtree_hit(player, quarter)
    return hit


def first_hit(player: Rect, cars: list[Rect]) -> int:
    for i, car in enumerate(cars):
        if aabb_hit(player, car):
            return i  # one is enough: stop looking
    return -1  # every car was tested, and missed


class Thing(NamedTuple):
    name: str
    id: int


def find_by_index(boxes: list[Thing], index: int) -> Thing | None:
    if 0 <= index < len(boxes):
        return boxes[index]  # found, with no search at all
    return None  # nothing: it is past the end


def find_by_name(boxes: list[Thing], name: str) -> Thing | None:
    for box in boxes:
        if box.name == name:
            return box  # found: the first with this name
    return None  # nothing: no box has it


def find_by_id(boxes: list[Thing], id: int) -> Thing | None:
    for box in boxes:
        if box.id == id:
            return box  # found: the only one with this id
    return None  # nothing: it has been deleted


class Flap:
    y = 0.0  # 0 at the start, and less above it
    speed = -313.0
    gravity = 1045.0
    saved = 0.0  # seconds not yet spent on a tick


TICK = 1 / 60


def fly(flap: Flap, seconds: float) -> None:
    if flap.y > 0:
        return  # it has landed
    flap.speed += flap.gravity * seconds
    flap.y += flap.speed * seconds


def frame_with_one_step(flap: Flap, seconds: float) -> None:
    # The clock is ignored,
    fly(flap, TICK)  # so more frames make a faster game


def frame_with_scaled_step(flap: Flap, seconds: float) -> None:
    fly(flap, seconds)  # a different sum on every screen


def frame_with_fixed_steps(flap: Flap, seconds: float) -> None:
    flap.saved += seconds
    while flap.saved >= TICK:  # perhaps twice, perhaps not at all
        fly(flap, TICK)  # the same sum on every screen
        flap.saved -= TICK
