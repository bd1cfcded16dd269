import { call, newRequestId } from "./api.js";
import { load, save } from "./storage.js";
import { common, courier } from "./strings.js";

/**
 * @typedef {object} Intent
 * @property {string} label What was tapped, for a person.
 * @property {string} path
 * @property {object} body
 * @property {string} effect What the page shows as done meanwhile, such as "picked_up:17".
 */
/** @typedef {Intent & {id: string, sequence?: number, sentAt?: number, failures?: number}} Tap */
/** @typedef {{id: string, title: string, text: string}} Notice */

const mostFailures = 5;

/** @param {import("./api.js").Reply} reply */
function refusalIn({ ok, status, body, problem }) {
    // The server tells nobody of an order that is not theirs, even if it was a minute ago.
    if (!ok)
        return status === 404 ? common.gone : problem;
    if (body.delivered !== false)
        return "";
    return body.pin_tries_left > 0 ? courier.wrongPin(body.pin_tries_left) : courier.lastWrongPin;
}

/**
 * One account's taps. Each is stored before it is sent, and they go one at a time, in order. A tap keeps its
 * idempotency key, so one whose answer was lost takes effect once however often it is sent.
 */
export class Outbox {
    /**
     * @param {number} accountId
     * @param {string} key
     * @param {() => void} onChange
     */
    constructor(accountId, key, onChange) {
        this.name = `outbox.${accountId}`;
        this.key = key;
        this.onChange = onChange;
        /** @type {{taps: Tap[], notices: Notice[]}} */
        this.kept = load(this.name, { taps: [], notices: [] });
        this.stored = true;
        this.sending = false;
        this.stalled = false;
        this.retry = 0;
        /** @type {Map<string, (refusal: string) => void>} */
        this.listeners = new Map();
    }

    get waiting() {
        return this.kept.taps.filter(tap => !tap.sentAt);
    }

    /**
     * Whether a tap with this effect has been made that the live rows may not show yet.
     * @param {string} effect
     */
    has(effect) {
        return this.kept.taps.some(tap => tap.effect === effect);
    }

    /** @param {Intent} intent */
    add(intent) {
        const id = newRequestId();
        this.edit(kept => kept.taps.push({ ...intent, id }));
        if (!this.stored)
            this.tell(intent.label, common.storageFull);
        this.send();
        return id;
    }

    /**
     * Adds a tap, and waits a moment for its answer.
     * @param {Intent} intent
     * @returns {Promise<string>} Why it was refused. Empty if it was done or still waits.
     */
    attempt(intent) {
        const id = this.add(intent);
        return new Promise(resolve => {
            this.listeners.set(id, resolve);
            setTimeout(() => this.answer(id, ""), 8000);
        });
    }

    /**
     * @param {string} title
     * @param {string} text
     */
    tell(title, text) {
        this.edit(kept => kept.notices.push({ id: newRequestId(), title, text }));
    }

    /** @param {string} id */
    dismiss(id) {
        this.edit(kept => { kept.notices = kept.notices.filter(notice => notice.id !== id); });
    }

    /**
     * Lets go of the taps that live rows of this sequence show. One that changed nothing never gets there.
     * @param {number} sequence
     */
    catchUp(sequence) {
        /** @param {Tap} tap */
        const shown = tap => tap.sentAt && (Number(tap.sequence) <= sequence || Date.now() - tap.sentAt > 5000);
        if (this.kept.taps.some(shown))
            this.edit(kept => { kept.taps = kept.taps.filter(tap => !shown(tap)); });
    }

    clear() {
        this.kept = { taps: [], notices: [] };
        save(this.name, null);
    }

    async send() {
        if (this.sending)
            return;
        this.sending = true;
        clearTimeout(this.retry);
        for (let tap = this.waiting[0]; tap; tap = this.waiting[0]) {
            const reply = await call(tap.path, { key: this.key, body: tap.body, requestId: tap.id });
            this.stalled = !this.record(tap, reply);
            if (this.stalled) {
                [...this.listeners.keys()].forEach(id => this.answer(id, ""));
                // A key that was revoked leaves its taps for the next one.
                this.retry = reply.status === 401 ? 0 : setTimeout(() => this.send(), 3000);
                break;
            }
        }
        this.sending = false;
        this.onChange();
    }

    /**
     * @param {Tap} tap
     * @param {import("./api.js").Reply} reply
     * @returns Whether the tap is settled.
     */
    record({ id, label, failures = 0 }, reply) {
        /** @param {Partial<Tap>} fields */
        const amend = fields => this.edit(kept => Object.assign(kept.taps.find(tap => tap.id === id) || {}, fields));
        if ([0, 401, 408, 429].includes(reply.status) || reply.status > 500)
            return false;
        // A tap that the server always fails at must not hold up the rest for ever.
        if (reply.status === 500 && failures < mostFailures) {
            amend({ failures: failures + 1 });
            return false;
        }
        const refusal = refusalIn(reply);
        if (refusal)
            this.edit(kept => { kept.taps = kept.taps.filter(tap => tap.id !== id); });
        else
            amend({ body: {}, sequence: reply.sequence, sentAt: Date.now() });
        if (!this.answer(id, refusal) && refusal)
            this.tell(common.refused(label), refusal);
        return true;
    }

    /**
     * @param {string} id
     * @param {string} refusal
     * @returns Whether anyone was still waiting for it.
     */
    answer(id, refusal) {
        const listener = this.listeners.get(id);
        if (listener)
            listener(refusal);
        return this.listeners.delete(id);
    }

    /** @param {(kept: Outbox["kept"]) => void} change */
    edit(change) {
        // Another tab may have written meanwhile.
        if (this.stored)
            this.kept = load(this.name, this.kept);
        change(this.kept);
        this.stored = save(this.name, this.kept);
        this.onChange();
    }
}
