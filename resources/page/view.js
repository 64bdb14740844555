/** @typedef {{layers: Layers, radians: number}} Turn Layers that stand at an angle. */

/** @type {Vector} */
const light = [-0.36, 0.62, 0.7];

/** Draws a puzzle from back to front. A plain canvas works in every browser, which WebGL does not. */
class View {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Puzzle} puzzle
     * @param {() => void} onPicture
     */
    constructor(canvas, puzzle, onPicture) {
        const data = puzzle.data;
        this.canvas = canvas;
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.puzzle = puzzle;
        this.rotation = data.view;
        this.zoom = 1;
        /** @type {Vector} */
        this.eye = [0, 0, 5.5 * data.radius];
        /** @type {Point} */
        this.middle = [0, 0];
        /** The pixels of a unit at the puzzle's centre. */
        this.scale = 1;
        /** @type {{sticker: Sticker | null, outline: Point[]}[]} What the last frame shows, the nearest last. */
        this.shown = [];
        /** @type {Sticker[][]} */
        this.stickersOf = data.pieces.map(() => []);
        data.stickers.forEach((sticker) => this.stickersOf[sticker.piece].push(sticker));
        /** @type {(CanvasPattern | null)[]} */
        this.patterns = [];
        this.images = data.pictures.map((url, facet) => {
            const image = new Image();
            image.onload = () => {
                this.patterns[facet] = this.context.createPattern(image, "repeat");
                onPicture();
            };
            if (url)
                image.src = url;
            return image;
        });
    }

    /**
     * @param {Vector} point In the camera's frame.
     * @returns {Point}
     */
    project([x, y, z]) {
        const scale = this.scale * this.eye[2] / (this.eye[2] - z);
        return [this.middle[0] + x * scale, this.middle[1] - y * scale];
    }

    /** @param {Side} side In the camera's frame. */
    sees({normal, corners}) {
        return corners.length > 0 && dot(moved(this.eye, corners[0], -1), normal) > 0;
    }

    /** @param {Point} point */
    stickerAt(point) {
        const found = this.shown.filter(({outline}) => holds(outline, point)).pop();
        return found ? found.sticker : null;
    }

    /** @param {Turn | null} turn */
    draw(turn) {
        const {data, poses} = this.puzzle;
        this.clear();
        const turned = turn ? followedBy(clockwiseAbout(turn.layers.axis, turn.radians), this.rotation) : this.rotation;
        const slabs = poses.map((_, piece) => (turn ? this.puzzle.slabOf(piece, turn.layers) : 0));
        const views = poses.map((pose, piece) => followedBy(pose, slabs[piece] === 1 ? turned : this.rotation));
        if (data.pieces[0].sides.length > 0) {
            this.drawBodies(views);
            return;
        }
        if (!turn) {
            this.drawConvex([], data.stickers, views);
            return;
        }
        // Each slab is convex, so only their order matters: the one that the eye lies in comes last.
        const {axis, depths, sections} = turn.layers;
        const height = dot(rotated(this.rotation, axis), this.eye);
        const order = height > depths[0] ? [2, 1, 0] : height > depths[1] ? [0, 2, 1] : [0, 1, 2];
        for (const slab of order) {
            const ends = [{normal: axis, corners: sections[slab - 1] || []},
                {normal: moved([0, 0, 0], axis, -1), corners: sections[slab] || []}];
            this.drawConvex(ends.map((end) => rotatedSide(slab === 1 ? turned : this.rotation, end)),
                data.stickers.filter((sticker) => slabs[sticker.piece] === slab), views);
        }
    }

    /** Fits the canvas to its place, and draws the puzzle's shadow. */
    clear() {
        const {canvas, context} = this;
        const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2.5)];
        if (canvas.width !== Math.round(width * ratio) || canvas.height !== Math.round(height * ratio))
            [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
        const reach = this.zoom * Math.min(0.48 * width, 0.44 * height);
        this.scale = reach / this.puzzle.data.radius;
        this.middle = [width / 2, 0.47 * height];
        this.shown = [];
        context.setTransform(ratio, 0, 0, ratio, 0, 0);
        context.clearRect(0, 0, width, height);
        context.save();
        context.transform(0.9 * reach, 0, 0, 0.17 * reach, this.middle[0], this.middle[1] + reach);
        const shadow = context.createRadialGradient(0, 0, 0, 0, 0, 1);
        for (let step = 0; step <= 8; ++step)
            shadow.addColorStop(step / 8, `rgba(5, 8, 18, ${0.34 * (1 - step * step / 64) ** 2.5})`);
        context.fillStyle = shadow;
        context.fillRect(-1, -1, 2, 2);
        context.restore();
    }

    /**
     * Draws each piece after all that it may hide.
     * @param {Rotation[]} views By piece, from its place on the solved puzzle to the camera's frame.
     */
    drawBodies(views) {
        const bodies = this.puzzle.data.pieces.map((piece, index) => piece.sides.map((side) => rotatedSide(views[index], side)));
        /** @type {(body: Side[], other: Side[], towardsEye: boolean) => boolean} */
        const parts = (body, other, towardsEye) => body.some((side) => {
            const depth = dot(side.corners[0], side.normal) - 0.01;
            return this.sees(side) === towardsEye &&
                other.every(({corners}) => corners.every((corner) => dot(corner, side.normal) > depth));
        });
        /** @type {(body: Side[], other: Side[]) => boolean} */
        const liesBehind = (body, other) => parts(body, other, true) || parts(other, body, false);
        const waiting = new Set(bodies.keys());
        /** @param {number} piece */
        const drawPiece = (piece) => {
            waiting.delete(piece);
            for (const other of waiting) {
                if (liesBehind(bodies[other], bodies[piece]) && !liesBehind(bodies[piece], bodies[other]))
                    drawPiece(other);
            }
            this.drawConvex(bodies[piece], this.stickersOf[piece], views);
        };
        waiting.forEach(drawPiece);
    }

    /**
     * Draws a convex body: its plastic, and then its tiles.
     * @param {Side[]} sides In the camera's frame.
     * @param {Sticker[]} stickers
     * @param {Rotation[]} views
     */
    drawConvex(sides, stickers, views) {
        const {context, puzzle: {data}} = this;
        const first = this.shown.length;
        for (const side of sides.filter((each) => this.sees(each)))
            this.shown.push({sticker: null, outline: side.corners.map((corner) => this.project(corner))});
        const seen = stickers.flatMap((sticker) => {
            const [facet, view] = [data.facets[sticker.facet], views[sticker.piece]];
            const [origin, right, down] = [toSpace(facet, sticker.middle), facet.right, facet.down]
                .map((vector) => rotated(view, vector));
            const frame = {colour: facet.colour, origin, right, down};
            return this.sees({normal: normalOf(frame), corners: [frame.origin]}) ? [{sticker, frame}] : [];
        });
        for (const {sticker, frame} of seen) {
            const outline = data.forms[sticker.form].outline.map((point) => this.project(toSpace(frame, point)));
            this.shown.push({sticker, outline});
        }
        // The stroke rounds the corners.
        context.fillStyle = context.strokeStyle = data.plastic;
        context.lineJoin = "round";
        context.lineWidth = Math.max(1, 0.03 * this.scale);
        this.trace(convexHull(this.shown.slice(first).flatMap(({outline}) => outline)));
        context.fill();
        context.stroke();
        seen.forEach(({sticker, frame}) => this.drawTile(sticker, frame));
    }

    /**
     * @param {Sticker} sticker
     * @param {Facet} frame From the sticker's middle, in the camera's frame.
     */
    drawTile(sticker, frame) {
        const {context, puzzle: {data}} = this;
        /** @param {Point} point */
        const onScreen = (point) => this.project(toSpace(frame, point));
        this.trace(data.forms[sticker.form].tile.map(onScreen));
        const normal = normalOf(frame);
        const sight = unit(moved(frame.origin, this.eye, -1));
        const gloss = Math.max(dot(moved(sight, normal, -2 * dot(sight, normal)), light), 0) ** 7;
        // Light is mixed in where this is positive, and shade where it is negative.
        const shine = 0.27 * dot(normal, light) - 0.21 + 0.25 * gloss;
        const pattern = this.patterns[sticker.facet];
        if (!pattern) {
            const tint = shine > 0 ? 255 : 0;
            context.fillStyle = `rgb(${frame.colour.map((part) => Math.round(part + (tint - part) * Math.abs(shine)))})`;
            context.fill();
            return;
        }
        // Across one sticker, perspective is as good as linear.
        const pixel = data.span / this.images[sticker.facet].width;
        const [[x, y], [rightX, rightY], [downX, downY]] = [onScreen([0, 0]), onScreen([pixel, 0]), onScreen([0, pixel])];
        context.save();
        context.transform(rightX - x, rightY - y, downX - x, downY - y, x, y);
        context.translate(-sticker.middle[0] / pixel, -sticker.middle[1] / pixel);
        context.fillStyle = pattern;
        // The plastic that shows through is the shade.
        context.globalAlpha = 1 + Math.min(shine, 0);
        context.fill();
        context.restore();
        if (shine > 0.02) {
            context.fillStyle = `rgba(255, 255, 255, ${shine})`;
            context.fill();
        }
    }

    /** @param {Point[]} outline */
    trace(outline) {
        this.context.beginPath();
        outline.forEach(([x, y]) => this.context.lineTo(x, y));
        this.context.closePath();
    }
}
