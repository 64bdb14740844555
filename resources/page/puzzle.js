/** Pieces that turn about the origin, and the twists that they have made. It knows nothing but geometry. */
class Puzzle {
    /** @param {PageData} data */
    constructor(data) {
        this.data = data;
        this.poses = data.pieces.map((piece) => piece.pose);
        /** @type {Twist[]} */
        this.history = [];
    }

    /** @param {Twist} twist */
    radiansOf([layers, steps]) {
        return 2 * Math.PI * steps / this.data.layers[layers].stepsPerTurn;
    }

    /**
     * 0 for a piece above some layers, 1 for one in them, and 2 for one below.
     * @param {number} piece
     * @param {Layers} layers
     */
    slabOf(piece, {axis, depths}) {
        const depth = dot(rotated(this.poses[piece], this.data.pieces[piece].centre), axis);
        return depth > depths[0] ? 0 : depth > depths[1] ? 1 : 2;
    }

    /**
     * Whether a piece lies across a cut.
     * @param {Layers} layers
     */
    isBlocked({axis, depths}) {
        return this.data.pieces.some((piece, index) => {
            const reach = piece.sides.flatMap((side) => side.corners)
                .map((corner) => dot(rotated(this.poses[index], corner), axis));
            return depths.some((cut) => Math.min(...reach) < cut - 0.01 && Math.max(...reach) > cut + 0.01);
        });
    }

    /** @param {Twist} twist */
    apply(twist) {
        const layers = this.data.layers[twist[0]];
        const rotation = clockwiseAbout(layers.axis, this.radiansOf(twist));
        this.poses = this.poses.map((pose, piece) => (this.slabOf(piece, layers) === 1 ? followedBy(pose, rotation) : pose));
    }

    /** Whether each facet's stickers face one way, and all pictures are whole. */
    isSolved() {
        /** @type {Vector[]} */
        const facing = [];
        const pictured = this.data.stickers.find((sticker) => sticker.pictured);
        return this.data.stickers.every((sticker) => {
            const pose = this.poses[sticker.piece];
            const normal = rotated(pose, normalOf(this.data.facets[sticker.facet]));
            facing[sticker.facet] = facing[sticker.facet] || normal;
            return dot(facing[sticker.facet], normal) > 0.99 &&
                (!pictured || !sticker.pictured || areAlike(pose, this.poses[pictured.piece]));
        });
    }

    /**
     * How many twists at the start of the history are those of a route.
     * @param {Twist[]} route
     */
    progressAlong(route) {
        const strays = this.history.findIndex((twist, index) => String(twist) !== String(route[index]));
        return strays < 0 ? this.history.length : strays;
    }
}
