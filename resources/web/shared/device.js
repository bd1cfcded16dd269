// Sound and the screen. A browser allows sound only after a tap on the page.

/** @type {AudioContext | null} */
let audio = null;
/** @type {Promise<{release(): void} | null> | null} */
let wakeLock = null;

function startAudio() {
    audio = audio || new AudioContext();
    audio.resume();
}

addEventListener("click", startAudio, { capture: true });

export function canRing() {
    return audio !== null && audio.state === "running";
}

export function ring() {
    if (!audio)
        return;
    if (navigator.vibrate)
        navigator.vibrate([200, 100, 200]);
    for (const [index, frequency] of [784, 988, 1319].entries()) {
        const start = audio.currentTime + index * 0.16;
        const note = new OscillatorNode(audio, { type: "triangle", frequency });
        const envelope = new GainNode(audio);
        envelope.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 0.7);
        note.connect(envelope).connect(audio.destination);
        note.start(start);
        note.stop(start + 0.7);
    }
}

/** Rings when something new calls for an answer, and again at intervals while anything does. */
export class Bell {
    /** @param {number} interval Milliseconds. */
    constructor(interval) {
        this.interval = interval;
        /** @type {number[]} */
        this.known = [];
        this.rangAt = 0;
    }

    /**
     * @param {number[]} calling
     * @returns Whether any is new.
     */
    follow(calling) {
        const isNew = calling.some(id => !this.known.includes(id));
        if (isNew || (calling.length > 0 && Date.now() - this.rangAt > this.interval)) {
            this.rangAt = Date.now();
            ring();
        }
        this.known = calling;
        return isNew;
    }
}

/**
 * A browser drops the lock whenever the page is hidden, so this is called again and again.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
    const screen = /** @type {any} */ (navigator).wakeLock;
    if (wanted && !document.hidden) {
        wakeLock = wakeLock || (screen && screen.request("screen").catch(() => null));
    } else if (wakeLock) {
        wakeLock.then(lock => lock && lock.release());
        wakeLock = null;
    }
}

document.addEventListener("visibilitychange", () => keepAwake(false));
