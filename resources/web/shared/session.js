import { call, EventStream } from "./api.js";
import { setClock } from "./clock.js";
import { keepAwake } from "./device.js";
import { element, show } from "./dom.js";
import { barePage, unreachablePage } from "./language_choice.js";
import { LiveView } from "./live_view.js";
import { Outbox } from "./outbox.js";
import { closeSheet } from "./sheet.js";
import { forgetKey, signInTo } from "./sign_in.js";
import { load, save } from "./storage.js";
import { common, signIn } from "./strings.js";

/**
 * @typedef {object} Page
 * @property {string} name
 * @property {string} title
 * @property {(caller: Caller) => boolean} admits
 * @property {string} wrongAccount
 * @property {boolean} takesPasswords
 * @property {(session: Session) => import("./dom.js").Child} draw Called on each change, and each second.
 * @property {(session: Session, changes: Change[]) => void} beforeChange
 * @property {() => void} [onEnd]
 */

/** A device that is signed in: its live rows and its taps. It keeps both, so that it can start without signal. */
export class Session {
    /**
     * @param {Page} page
     * @param {string} key
     * @param {Snapshot} snapshot
     * @param {HTMLElement} root
     */
    constructor(page, key, snapshot, root) {
        this.page = page;
        this.key = key;
        this.root = root;
        this.view = new LiveView(snapshot);
        this.outbox = new Outbox(snapshot.caller.account_id, key, () => this.draw());
        /** @type {Map<number, PackingList | null>} */
        this.packingLists = new Map(load(`${page.name}.lists`, []));
        this.connected = true;
        this.isSteady = true;
        this.settling = 0;
        this.ended = false;
        /** @type {(why: string) => void} */
        this.end = () => {};
    }

    /** Takes no commands for a moment, since a finger that is on its way cannot follow a button that moves. */
    unsettle() {
        this.isSteady = false;
        clearTimeout(this.settling);
        this.settling = setTimeout(() => {
            this.isSteady = true;
            this.draw();
        }, 400);
    }

    /**
     * A button's handler that sends a command.
     * @param {import("./outbox.js").Intent} intent
     */
    tapping(intent) {
        return this.isSteady ? () => this.tap(intent) : null;
    }

    /** @param {import("./outbox.js").Intent} intent */
    tap(intent) {
        this.unsettle();
        this.outbox.add(intent);
    }

    /**
     * Null until it has been fetched, and again for a moment after a line is voided or substituted.
     * @param {number} orderId
     */
    packingList(orderId) {
        const adjustments = (this.view.find("orders", orderId) || { adjustments: 0 }).adjustments;
        const known = this.packingLists.get(orderId);
        if (this.connected && (known === undefined || known && (known.adjustments || 0) < adjustments))
            this.fetchPackingList(orderId, adjustments);
        return this.packingLists.get(orderId) || null;
    }

    /**
     * @param {number} orderId
     * @param {number} adjustments
     */
    async fetchPackingList(orderId, adjustments) {
        this.packingLists.set(orderId, null);
        const reply = await call(`/v1/orders/${orderId}/packing-list`, { key: this.key });
        if (!reply.ok) {
            setTimeout(() => this.packingLists.delete(orderId), 3000);
            return;
        }
        this.packingLists.set(orderId, { ...reply.body, adjustments });
        this.remember();
        this.draw();
    }

    /**
     * @param {string} name
     * @param {any} data
     */
    hear(name, data) {
        this.connected = true;
        if (name === "snapshot") {
            const fresh = new LiveView(data);
            const gone = this.view.all("orders").filter(order => !fresh.find("orders", order.id));
            const removals = gone.map(order => ({ table: "orders", removed: order.id }));
            this.page.beforeChange(this, [...data.changes, ...removals]);
            this.view = fresh;
            this.outbox.send();
        } else if (name === "change") {
            this.page.beforeChange(this, data.changes);
            this.view.apply(data);
        } else if (name === "feed") {
            this.view.applyFeed(data);
        }
        if (data.now)
            setClock(data.now);
        if (name !== "feed")
            this.remember();
        this.outbox.catchUp(this.view.sequence);
        this.draw();
    }

    remember() {
        if (this.ended)
            return;
        this.packingLists = new Map([...this.packingLists].filter(([id]) => this.view.find("orders", id)));
        save(`${this.page.name}.lists`, [...this.packingLists].filter(([, list]) => list));
        save(`${this.page.name}.rows`, this.view.toSnapshot());
    }

    draw() {
        if (!this.ended)
            show(this.root, this.page.draw(this));
    }

    signOut() {
        this.outbox.clear();
        forgetKey(this.key);
        this.end("");
    }
}

/**
 * Runs a page on one key.
 * @param {Page} page
 * @param {string} key
 * @param {HTMLElement} root
 * @returns {Promise<string>} Why the key is no longer good.
 */
function attend(page, key, root) {
    return new Promise(resolve => {
        /** @type {Session | null} */
        let session = null;
        const stream = new EventStream("/v1/live", key, (name, data) => {
            if (name === "snapshot" && !page.admits(data.caller)) {
                forgetKey(key);
                end(page.wrongAccount);
            } else {
                (session || begin(data)).hear(name, data);
            }
        }, status => {
            if (status === 401) {
                end(signIn.revoked);
            } else if (session) {
                session.connected = false;
                session.draw();
            } else {
                show(root, unreachablePage());
            }
        });
        const ticks = setInterval(() => session && session.draw(), 1000);

        /** @param {Snapshot} snapshot */
        function begin(snapshot) {
            session = new Session(page, key, snapshot, root);
            session.end = end;
            return session;
        }

        /** @param {string} why */
        function end(why) {
            if (session)
                session.ended = true;
            stream.stop();
            clearInterval(ticks);
            resolve(why);
        }

        const remembered = load(`${page.name}.rows`, /** @type {Snapshot | null} */ (null));
        if (remembered)
            begin(remembered).draw();
        else
            show(root, barePage("signal", common.connecting, ""));
    });
}

/**
 * Shows a page for staff, and the sign-in whenever the device has no good key.
 * @param {Page} page
 */
export async function run(page) {
    document.title = page.title;
    const root = element("div", "page");
    document.body.append(root);
    // Scanning a code while the page is open changes only its address.
    addEventListener("hashchange", () => location.hash && location.reload());
    for (let why = ""; ;) {
        const key = await signInTo(page, root, why);
        root.replaceChildren();
        why = await attend(page, key, root);
        ["key", "rows", "lists"].forEach(part => save(`${page.name}.${part}`, null));
        closeSheet();
        keepAwake(false);
        if (page.onEnd)
            page.onEnd();
    }
}
