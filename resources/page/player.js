/**
 * @typedef {object} Motion Layers on their way to the end of a twist, which is made when they get there.
 * @property {Twist} twist
 * @property {number} from In radians.
 * @property {number} milliseconds How long it takes.
 * @property {number} share How far it is.
 */

/** @type {(id: string) => HTMLButtonElement} */
const control = (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

/** Plays twists, and keeps the page's buttons and messages up to date. */
class Player {
    /** @param {PageData} data */
    constructor(data) {
        this.puzzle = new Puzzle(data);
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
        this.view = new View(canvas, this.puzzle, () => this.redraw());
        /** @type {Turn | null} */
        this.held = null;
        /** @type {Motion | null} */
        this.motion = null;
        /** @type {Twist[] | null} The history that it is playing towards. */
        this.route = null;
        /** How long each twist of that takes. */
        this.pace = 0;
        this.isSolved = this.puzzle.isSolved();
        /** When the last frame was asked for or drawn, if another is due. */
        this.frameTime = 0;

        control("undo").onclick = () => this.undo();
        control("mix").onclick = () => this.follow(data.scramble, 2500);
        control("solve").onclick = () => this.follow(data.solution, 15000);
        control("stop").onclick = () => this.stop();
        control("close").onclick = () => {
            control("solved").hidden = true;
        };
        document.body.classList.add("playable");
        new ResizeObserver(() => this.view.draw(this.turn())).observe(this.view.canvas);
        this.settle();
    }

    undo() {
        this.stop();
        this.undoLast(220);
        this.refresh();
    }

    /** @param {number} milliseconds */
    undoLast(milliseconds) {
        const last = this.puzzle.history.pop();
        if (last)
            this.start([last[0], -last[1]], 0, milliseconds);
    }

    /**
     * Undoes all that is not part of a route from the start, and plays the rest of it.
     * @param {Twist[]} route
     * @param {number} milliseconds About the longest that this should take.
     */
    follow(route, milliseconds) {
        this.stop();
        this.route = route;
        const count = this.puzzle.history.length + route.length - 2 * this.puzzle.progressAlong(route);
        this.pace = Math.min(480, milliseconds / count);
        this.takeStep();
        this.refresh();
    }

    takeStep() {
        const {puzzle, route} = this;
        if (!route)
            return;
        const next = route[puzzle.history.length];
        if (route === puzzle.data.solution && puzzle.isSolved()) {
            this.route = null;
        } else if (puzzle.progressAlong(route) < puzzle.history.length) {
            this.undoLast(0.6 * this.pace);
        } else if (next && !puzzle.isBlocked(puzzle.data.layers[next[0]])) {
            puzzle.history.push(next);
            this.start(next, 0, this.pace);
        } else {
            this.route = null;
        }
    }

    stop() {
        this.route = null;
        this.held = null;
        this.settle();
    }

    /**
     * @param {number} index
     * @param {number} radians
     */
    hold(index, radians) {
        const layers = this.puzzle.data.layers[index];
        const isBlocked = !this.held && this.puzzle.isBlocked(layers);
        [control("blocked").hidden, control("help").hidden] = [!isBlocked, isBlocked];
        this.held = isBlocked ? null : {layers, radians};
        this.redraw();
    }

    /** @param {number} steps Where the layers that are held are to go. */
    letGo(steps) {
        const {held, puzzle} = this;
        if (!held)
            return;
        /** @type {Twist} */
        const twist = [puzzle.data.layers.indexOf(held.layers), steps];
        if (steps % held.layers.stepsPerTurn !== 0)
            puzzle.history.push(twist);
        this.held = null;
        this.start(twist, held.radians, 140);
        this.refresh();
    }

    /**
     * @param {Twist} twist
     * @param {number} from
     * @param {number} milliseconds
     */
    start(twist, from, milliseconds) {
        this.motion = {twist, from, milliseconds, share: 0};
        this.redraw();
    }

    /** Ends the motion that is under way, at once. */
    settle() {
        this.finishMotion();
        this.refresh();
        this.view.draw(this.turn());
    }

    finishMotion() {
        if (this.motion)
            this.puzzle.apply(this.motion.twist);
        this.motion = null;
    }

    /** @returns {Turn | null} */
    turn() {
        if (!this.motion)
            return this.held;
        const {twist, from, share} = this.motion;
        const eased = from === 0 ? share * share * (3 - 2 * share) : 1 - (1 - share) ** 3;
        return {layers: this.puzzle.data.layers[twist[0]], radians: from + (this.puzzle.radiansOf(twist) - from) * eased};
    }

    redraw() {
        if (this.frameTime > 0)
            return;
        this.frameTime = performance.now();
        requestAnimationFrame(() => this.drawFrame());
    }

    drawFrame() {
        const now = performance.now();
        // After a pause, such as in a tab that was hidden, it goes on from where it was.
        let time = Math.min(now - this.frameTime, 250);
        while (this.motion && (this.motion.share += time / this.motion.milliseconds) >= 1) {
            time = (this.motion.share - 1) * this.motion.milliseconds;
            this.finishMotion();
            this.takeStep();
            this.refresh();
        }
        this.view.draw(this.turn());
        this.frameTime = this.motion ? now : 0;
        if (this.motion)
            requestAnimationFrame(() => this.drawFrame());
    }

    refresh() {
        const wasSolved = this.isSolved;
        this.isSolved = this.motion && this.motion.twist[1] !== 0 ? false : this.puzzle.isSolved();
        if (this.isSolved !== wasSolved)
            control("solved").hidden = !this.isSolved;
        const isPlaying = this.route !== null;
        const hadFocus = [control("solve"), control("stop")].some((button) => button === document.activeElement);
        [control("solve").hidden, control("stop").hidden] = [isPlaying, !isPlaying];
        control("solve").disabled = this.isSolved;
        control("undo").disabled = this.puzzle.history.length === 0;
        control("mix").disabled = isPlaying || !this.isSolved;
        if (hadFocus)
            control(isPlaying ? "stop" : "solve").focus();
    }
}

const player = new Player(JSON.parse(control("data").textContent || ""));
new Gestures(player);
