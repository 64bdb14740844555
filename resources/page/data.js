// The data that core/export/page_data.cpp writes into a page. This file has only types, and is not in the page.
// A typical sticker has length 1; x points right, y up and z to the front.

/** @typedef {[number, number]} Point On the screen or on a facet, with y downwards. */
/** @typedef {[number, number, number]} Vector */
/** @typedef {[number, number, number, number]} Rotation A quaternion, with its scalar first. */

/**
 * @typedef {object} Facet A flat side of the solved puzzle, and the frame of its stickers and its picture.
 * @property {Vector} colour Red, green and blue, from 0 to 255.
 * @property {Vector} origin
 * @property {Vector} right
 * @property {Vector} down
 */

/**
 * @typedef {object} Form What like stickers share, around their middle.
 * @property {Point[]} outline The whole of the piece's side.
 * @property {Point[]} tile The coloured part.
 */

/**
 * @typedef {object} Sticker
 * @property {number} piece
 * @property {number} facet
 * @property {number} form
 * @property {Point} middle
 * @property {boolean} pictured Whether it must be in its own place, and upright, for the puzzle to be solved.
 */

/** @typedef {{normal: Vector, corners: Vector[]}} Side */

/**
 * @typedef {object} Piece
 * @property {Vector} centre On the solved puzzle.
 * @property {Rotation} pose Takes it from there to where it starts.
 * @property {Side[]} sides Its body, if the puzzle changes shape. Otherwise only its stickers can be seen.
 */

/**
 * @typedef {object} Layers All that lies between two planes, and can turn.
 * @property {Vector} axis
 * @property {[number, number]} depths Of those planes along the axis, the greater first.
 * @property {[Vector[], Vector[]]} sections Where they cut a puzzle that keeps its shape.
 * @property {number} stepsPerTurn
 * @property {boolean} byHand Whether a drag turns them.
 */

/** @typedef {[number, number]} Twist The index of its layers, and its steps: clockwise as seen from the axis's end. */

/**
 * @typedef {object} PageData
 * @property {number} radius Of a ball that holds the puzzle.
 * @property {number} span The length of a facet's picture.
 * @property {Rotation} view
 * @property {string} plastic
 * @property {Facet[]} facets
 * @property {string[]} pictures By facet, a data URL or nothing.
 * @property {Form[]} forms
 * @property {Sticker[]} stickers
 * @property {Piece[]} pieces
 * @property {Layers[]} layers
 * @property {Twist[]} solution From the start.
 * @property {Twist[]} scramble Mixes a puzzle that starts solved.
 */
