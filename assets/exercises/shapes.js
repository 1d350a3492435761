// The shapes of the collision exercises. There is nothing to change here.
//
// As on a screen, x grows to the right and y grows DOWNWARD. Any number
// may have a fraction, and a position may be negative. A width, a height
// or a radius is always more than 0.
//
// Make a shape of your own with new Point(1, 2), or just { x: 1, y: 2 }.

export class Point {
    constructor(x = 0, y = 0) {
        this.x = x;
        this.y = y;
    }
}

export class Circle {
    constructor(x = 0, y = 0, r = 0) {
        this.x = x; // the centre
        this.y = y;
        this.r = r; // the radius
    }
}

export class Rect {
    constructor(x = 0, y = 0, w = 0, h = 0) {
        this.x = x; // the top left corner
        this.y = y;
        this.w = w; // the width
        this.h = h; // the height
    }
}
