import { spoken } from "./language.js";
import { common } from "./strings.js";

/**
 * @typedef {object} Reply
 * @property {number} status Zero if the server was not reached.
 * @property {boolean} ok
 * @property {any} body
 * @property {string} problem Why not, for a person.
 * @property {number} sequence The city's, once a command was done.
 */

const patience = 20000;
// The server sends a heartbeat every 15 seconds, so a stream that is silent for longer has lost its signal.
const longestSilence = 35000;

export function newRequestId() {
    return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string | undefined} key */
const headersFor = key =>
    new Headers({ "Accept-Language": spoken.code, ...(key ? { Authorization: `Bearer ${key}` } : {}) });

/**
 * A POST if it has a body. It never throws.
 * @param {string} path
 * @param {{key?: string, body?: object, requestId?: string}} options
 * @returns {Promise<Reply>}
 */
export async function call(path, { key, body, requestId } = {}) {
    const headers = headersFor(key);
    if (body)
        headers.set("Content-Type", "application/json");
    if (requestId)
        headers.set("Idempotency-Key", requestId);
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience);
    try {
        const response = await fetch(path, {
            method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal: abort.signal, cache: "no-store",
        });
        // A proxy's or a hotspot's own page is not JSON, and counts as no answer.
        const answer = JSON.parse(await response.text() || "{}");
        return {
            status: response.status,
            ok: response.ok,
            body: answer,
            problem: answer.detail || common.unreachable,
            sequence: Number(response.headers.get("Tiffin-Sequence")),
        };
    } catch (error) {
        return { status: 0, ok: false, body: {}, problem: common.unreachable, sequence: 0 };
    } finally {
        clearTimeout(timer);
    }
}

/**
 * @param {string} event
 * @param {string} name
 */
function fieldOf(event, name) {
    return (event.split("\n").find(line => line.startsWith(`${name}:`)) || "").slice(name.length + 1).trim();
}

/** Server-sent events, read with `fetch` so that a key stays in a header. It reconnects until it is stopped. */
export class EventStream {
    /**
     * @param {string} path
     * @param {string | undefined} key
     * @param {(name: string, data: any) => void} onEvent
     * @param {(status: number) => void} onLost
     */
    constructor(path, key, onEvent, onLost) {
        this.path = path;
        this.key = key;
        this.onEvent = onEvent;
        this.onLost = onLost;
        this.failures = 0;
        this.timer = 0;
        this.attempt = new AbortController();
        this.listening = new AbortController();
        const { signal } = this.listening;
        addEventListener("online", () => this.connect(), { signal });
        addEventListener("offline", () => this.connect(), { signal });
        document.addEventListener("visibilitychange", () => document.hidden || this.connect(), { signal });
        this.connect();
    }

    stop() {
        this.listening.abort();
        this.attempt.abort();
        clearTimeout(this.timer);
    }

    async connect() {
        this.attempt.abort();
        this.attempt = new AbortController();
        const { signal } = this.attempt;
        let status = 0;
        try {
            this.awaitWord();
            const response = await fetch(this.path, { headers: headersFor(this.key), signal, cache: "no-store" });
            status = response.status;
            if (response.ok && response.body)
                await this.read(response.body.getReader(), signal);
        } catch (error) {
            status = 0;
        }
        if (!signal.aborted)
            this.lose(status);
    }

    /**
     * @param {ReadableStreamDefaultReader<Uint8Array>} reader
     * @param {AbortSignal} signal
     */
    async read(reader, signal) {
        const decoder = new TextDecoder();
        let rest = "";
        for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
            this.awaitWord();
            const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
            rest = blocks.pop() || "";
            for (const block of blocks) {
                const data = fieldOf(block, "data");
                if (data && !signal.aborted) {
                    this.failures = 0;
                    this.onEvent(fieldOf(block, "event"), JSON.parse(data));
                }
            }
        }
    }

    awaitWord() {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.lose(0), longestSilence);
    }

    /** @param {number} status */
    lose(status) {
        this.attempt.abort();
        clearTimeout(this.timer);
        // At random, so that a whole city does not come back in the same instant after a restart.
        const pause = Math.min(10000, 500 * 2 ** this.failures++) * (0.5 + Math.random());
        this.timer = setTimeout(() => this.connect(), pause);
        this.onLost(status);
    }
}
