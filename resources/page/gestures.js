/**
 * @typedef {object} Push A way to move a sticker.
 * @property {number} layers
 * @property {Point} perPixel Its dot product with the pointer's travel is the layers' angle.
 */

/**
 * The ways in which a sticker can be pushed. Of two that are alike, a hand means the nearer and thinner layers.
 * @param {View} view
 * @param {Sticker} sticker
 * @returns {Push[]}
 */
function pushesOf(view, sticker) {
    const {puzzle} = view;
    const pose = puzzle.poses[sticker.piece];
    const facet = puzzle.data.facets[sticker.facet];
    const [middle, normal, down] = [toSpace(facet, sticker.middle), normalOf(facet), facet.down]
        .map((vector) => rotated(pose, vector));
    const choices = puzzle.data.layers.flatMap((layers, index) => (layers.byHand && puzzle.slabOf(sticker.piece, layers) === 1
        ? [{index, axis: layers.axis, spins: Math.abs(dot(layers.axis, normal)) > 0.99, floor: layers.depths[1]}]
        : []));
    choices.sort((a, b) => Number(a.spins) - Number(b.spins) || b.floor - a.floor || dot(b.axis, middle) - dot(a.axis, middle));

    /** @type {Vector[]} */
    const ways = [];
    return choices.flatMap(({index, axis, spins}) => {
        // A sticker on the axis is pushed by its upper edge.
        const swing = cross(Math.hypot(...cross(middle, axis)) > 0.1 ? middle : moved(middle, down, -1), axis);
        const velocity = moved(swing, normal, -dot(swing, normal));
        const way = unit(velocity);
        // Pushing round the sticker's own facet is for those that have little else to offer.
        if ((spins && ways.length > 1) || ways.some((other) => Math.abs(dot(other, way)) > 0.92))
            return [];
        ways.push(way);
        const [from, to] = [-0.5, 0.5].map((share) => view.project(rotated(view.rotation, moved(middle, way, share))));
        const pixels = distance(from, to);
        // A sticker that is seen almost edge-on, or lies near the axis, must not make the layers race.
        const lever = Math.max(Math.hypot(...velocity), 0.3 * puzzle.data.radius);
        const slowness = pixels * Math.max(pixels, 0.6 * view.scale) * lever;
        return [{layers: index, perPixel: [(to[0] - from[0]) / slowness, (to[1] - from[1]) / slowness]}];
    });
}

/** Makes turns of layers, and of the view, out of the mouse, fingers and arrow keys. */
class Gestures {
    /** @param {Player} player */
    constructor(player) {
        this.player = player;
        /** @type {Map<number, Point>} */
        this.pointers = new Map();
        /** @type {{start: Point, pushes: Push[], chosen: Push | null, time: number} | null} */
        this.drag = null;
        const {canvas} = player.view;
        canvas.addEventListener("pointerdown", (event) => this.press(event));
        canvas.addEventListener("pointermove", (event) => this.move(event));
        canvas.addEventListener("pointerup", (event) => this.release(event, true));
        canvas.addEventListener("pointercancel", (event) => this.release(event, false));
        // Otherwise a quick drag counts as a fling, and the browser ignores the tap on a button that follows it.
        canvas.addEventListener("touchstart", (event) => event.preventDefault(), {passive: false});
        canvas.addEventListener("wheel", (event) => {
            event.preventDefault();
            this.zoomBy(0.999 ** event.deltaY);
        }, {passive: false});
        addEventListener("keydown", (event) => this.pressKey(event));
    }

    /** @param {KeyboardEvent} event */
    pressKey(event) {
        /** @type {Record<string, Point>} */
        const pushes = {ArrowLeft: [-30, 0], ArrowRight: [30, 0], ArrowUp: [0, -30], ArrowDown: [0, 30]};
        if (event.key in pushes)
            this.spin(pushes[event.key]);
        else if (event.key === "z" && (event.ctrlKey || event.metaKey))
            this.player.undo();
    }

    /** @param {PointerEvent} event */
    press(event) {
        const {player} = this;
        /** @type {Point} */
        const start = [event.offsetX, event.offsetY];
        player.view.canvas.setPointerCapture(event.pointerId);
        this.pointers.set(event.pointerId, start);
        this.endDrag(0);
        // While it plays by itself, a drag only looks around.
        if (this.pointers.size > 1 || event.button !== 0 || player.route)
            return;
        player.settle();
        const sticker = player.view.stickerAt(start);
        if (sticker)
            this.drag = {start, pushes: pushesOf(player.view, sticker), chosen: null, time: event.timeStamp};
    }

    /** @param {PointerEvent} event */
    move(event) {
        const {drag, pointers, player} = this;
        const last = pointers.get(event.pointerId);
        if (!last)
            return;
        const [x, y] = [event.offsetX, event.offsetY];
        pointers.set(event.pointerId, [x, y]);
        if (!drag) {
            const other = [...pointers.values()].find((point) => point !== pointers.get(event.pointerId));
            if (other)
                this.zoomBy(distance([x, y], other) / (distance(last, other) || 1));
            this.spin([(x - last[0]) / pointers.size, (y - last[1]) / pointers.size]);
            return;
        }
        /** @param {Push} push */
        const radiansOf = ({perPixel}) => (x - drag.start[0]) * perPixel[0] + (y - drag.start[1]) * perPixel[1];
        /** @param {Push} push */
        const agreement = (push) => Math.abs(radiansOf(push)) / Math.hypot(...push.perPixel);
        if (!drag.chosen && distance([x, y], drag.start) > 9)
            drag.chosen = drag.pushes.sort((a, b) => agreement(b) - agreement(a))[0];
        if (drag.chosen)
            player.hold(drag.chosen.layers, radiansOf(drag.chosen));
    }

    /**
     * @param {PointerEvent} event
     * @param {boolean} counts
     */
    release(event, counts) {
        this.pointers.delete(event.pointerId);
        const {held} = this.player;
        if (!held || !this.drag || !counts) {
            this.endDrag(0);
            return;
        }
        const steps = held.radians * held.layers.stepsPerTurn / (2 * Math.PI);
        // A flick, or any good part of the first step, is taken for all of it.
        const isMeant = Math.abs(held.radians) > (event.timeStamp - this.drag.time < 350 ? 0.12 : 0.5);
        this.endDrag(Math.round(steps) || (isMeant ? Math.sign(steps) : 0));
    }

    /** @param {number} steps */
    endDrag(steps) {
        this.drag = null;
        this.player.letGo(steps);
    }

    /** @param {Point} push */
    spin([x, y]) {
        const {view} = this.player;
        const radians = 1.9 * Math.hypot(x, y) / (view.scale * view.puzzle.data.radius);
        view.rotation = followedBy(view.rotation, clockwiseAbout([y, x, 0], -radians));
        this.player.redraw();
    }

    /** @param {number} factor */
    zoomBy(factor) {
        this.player.view.zoom = Math.min(Math.max(this.player.view.zoom * factor, 0.6), 2.5);
        this.player.redraw();
    }
}
