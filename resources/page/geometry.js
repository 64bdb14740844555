"use strict";

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(from: Vector, way: Vector, times: number) => Vector} */
const moved = (from, way, times) => [from[0] + way[0] * times, from[1] + way[1] * times, from[2] + way[2] * times];

/** @type {(vector: Vector) => Vector} */
const unit = (vector) => moved([0, 0, 0], vector, 1 / (Math.hypot(...vector) || 1));

/** @type {(axis: Vector, radians: number) => Rotation} */
const clockwiseAbout = (axis, radians) => [Math.cos(radians / 2), ...moved([0, 0, 0], unit(axis), -Math.sin(radians / 2))];

/** @type {(first: Rotation, second: Rotation) => Rotation} */
const followedBy = ([w, x, y, z], [a, b, c, d]) =>
    [a * w - b * x - c * y - d * z, a * x + b * w + c * z - d * y, a * y - b * z + c * w + d * x, a * z + b * y - c * x + d * w];

/** @type {(rotation: Rotation, vector: Vector) => Vector} */
const rotated = ([w, x, y, z], vector) => {
    const arm = cross([x, y, z], vector);
    return moved(moved(vector, arm, 2 * w), cross([x, y, z], arm), 2);
};

/** @type {(a: Rotation, b: Rotation) => boolean} */
const areAlike = (a, b) => Math.abs(a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]) > 0.999;

/** @type {(facet: Facet, point: Point) => Vector} */
const toSpace = (facet, [x, y]) => moved(moved(facet.origin, facet.right, x), facet.down, y);

/** @type {(facet: Facet) => Vector} */
const normalOf = (facet) => cross(facet.down, facet.right);

/** @type {(rotation: Rotation, side: Side) => Side} */
const rotatedSide = (rotation, side) =>
    ({normal: rotated(rotation, side.normal), corners: side.corners.map((corner) => rotated(rotation, corner))});

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, to: Point, point: Point) => number} Its sign tells on which side of a line a point is. */
const sideOf = (from, to, point) => (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

/** @type {(points: Point[]) => Point[]} */
const convexHull = (points) => {
    const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [sorted, [...sorted].reverse()].flatMap((run) => {
        /** @type {Point[]} */
        const half = [];
        for (const point of run) {
            while (half.length > 1 && sideOf(half[half.length - 2], half[half.length - 1], point) <= 0)
                half.pop();
            half.push(point);
        }
        return half.slice(1);
    });
};

/** @type {(convex: Point[], point: Point) => boolean} */
const holds = (convex, point) => {
    const sides = convex.map((from, index) => sideOf(from, convex[(index + 1) % convex.length], point));
    return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
};
