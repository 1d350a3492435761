"""The shapes of the collision exercises. There is nothing to change here.

As on a screen, x grows to the right and y grows DOWNWARD. Any number may
have a fraction, and a position may be negative. A width, a height or a
radius is always more than 0.
"""

from dataclasses import dataclass


@dataclass(slots=True)
class Point:
    x: float
    y: float


@dataclass(slots=True)
class Circle:
    x: float  # the centre
    y: float
    r: float  # the radius


@dataclass(slots=True)
class Rect:
    x: float  # the top left corner
    y: float
    w: float  # the width
    h: float  # the height
