"""One way to solve each exercise.

Each function stands alone, because the checker puts it in the place of a
student's wrong one while the functions that call it are tried.
"""

from shapes import Circle, Point, Rect


def point_in_rect(p: Point, r: Rect) -> bool:
    return r.x <= p.x <= r.x + r.w and r.y <= p.y <= r.y + r.h


def rects_hit(a: Rect, b: Rect) -> bool:
    across = a.x <= b.x + b.w and b.x <= a.x + a.w
    down = a.y <= b.y + b.h and b.y <= a.y + a.h
    return across and down


def rects_overlap(a: Rect, b: Rect) -> bool:
    across = a.x < b.x + b.w and b.x < a.x + a.w
    down = a.y < b.y + b.h and b.y < a.y + a.h
    return across and down


def point_in_circle(p: Point, c: Circle) -> bool:
    return (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= c.r**2


def circles_hit(a: Circle, b: Circle) -> bool:
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2


def circle_hits_rect(c: Circle, r: Rect) -> bool:
    nearest_x = min(max(c.x, r.x), r.x + r.w)
    nearest_y = min(max(c.y, r.y), r.y + r.h)
    return (c.x - nearest_x) ** 2 + (c.y - nearest_y) ** 2 <= c.r**2


def snap_x(box: Rect, wall: Rect, dx: float) -> float:
    x = box.x + dx
    across = x < wall.x + wall.w and wall.x < x + box.w
    down = box.y < wall.y + wall.h and wall.y < box.y + box.h
    if not (across and down):
        return x
    return wall.x - box.w if dx > 0 else wall.x + wall.w


def sweep_x(box: Rect, wall: Rect, dx: float) -> float:
    if box.y > wall.y + wall.h or wall.y > box.y + box.h:
        return -1
    if box.x <= wall.x + wall.w and wall.x <= box.x + box.w:
        return 0
    if dx == 0:
        return -1
    gap = wall.x - (box.x + box.w) if dx > 0 else wall.x + wall.w - box.x
    return gap / dx if 0 <= gap / dx <= 1 else -1


def first_hit(box: Rect, walls: list[Rect]) -> int:
    for i, wall in enumerate(walls):
        across = box.x <= wall.x + wall.w and wall.x <= box.x + box.w
        down = box.y <= wall.y + wall.h and wall.y <= box.y + box.h
        if across and down:
            return i
    return -1


def bounce_x(box: Rect, wall: Rect, dx: float) -> float:
    x = box.x + dx
    across = x < wall.x + wall.w and wall.x < x + box.w
    down = box.y < wall.y + wall.h and wall.y < box.y + box.h
    if not (across and down):
        return x
    flush = wall.x - box.w if dx > 0 else wall.x + wall.w
    return flush - (x - flush)


def shadow_overlap(a: Rect, b: Rect, axis: Point) -> float:
    def shadow(r: Rect) -> list[float]:
        xs, ys = (r.x, r.x + r.w), (r.y, r.y + r.h)
        return [x * axis.x + y * axis.y for x in xs for y in ys]

    of_a, of_b = shadow(a), shadow(b)
    return min(max(of_a), max(of_b)) - max(min(of_a), min(of_b))
