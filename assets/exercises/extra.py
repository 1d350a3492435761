"""Three more exercises, for when the first eight pass.

Replace each `return TODO` with your own code, and press Check. This
file is checked on its own, so copy in any function from exercises.py
that you want to call.
"""

from shapes import Point, Rect


def first_hit(box: Rect, walls: list[Rect]) -> int:
    """9. A level has many walls: walls[0], walls[1] and so on. Return
    the index of the first one in the list that the box hits (touching
    is a hit), or -1 if it hits none. The list may be empty.

      +---+      +---+---+    +---+
      | 0 |    +-|-1 | 2 |    | 3 |     The box hits 1 and 2,
      +---+    | +---+-|-+    +---+     so the answer is 1.
               +--box--+
    """
    return TODO


def bounce_x(box: Rect, wall: Rect, dx: float) -> float:
    """10. As in exercise 7, the box tries to move sideways by dx, and
    you return its new x. But if the move would leave it overlapping the
    wall, it bounces: it goes as far as the wall, and spends the rest of
    the move going back. Otherwise it makes the whole move.

      +-----+ ---------> +------+
      | box |       <--- | wall |   2 px to the wall and a move of 5:
      +-----+            +------+   it ends 3 px from it.

    The box never starts out overlapping the wall, and dx is neither 0
    nor enough to jump over it.
    """
    return TODO


def shadow_overlap(a: Rect, b: Rect, axis: Point) -> float:
    """11. Shapes can cast shadows on any line, and not only on x and y.
    `axis` is a direction of length 1, such as (1, 0) or (-0.6, 0.8). A
    point's shadow on it is at p.x * axis.x + p.y * axis.y, and a rect's
    shadow runs from the least to the greatest of its four corners'.
    Return the length that the two rects' shadows share. If they are
    apart, return minus the gap between them.

      a's shadow  |---------|
      b's shadow        |--------|
      shared            |---|
    """
    return TODO
