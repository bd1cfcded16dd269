import { sum } from "../shared/amounts.js";
import { newRequestId } from "../shared/api.js";
import { load, save } from "../shared/storage.js";
import { ordering as words } from "../shared/strings.js";
import { priceOf } from "./amounts.js";

/** @typedef {import("../shared/api.js").Reply} Reply */
/** @typedef {{requestId: string, body: object}} Attempt */

const betweenTries = 3000;

/**
 * What has been chosen and not yet ordered. It outlasts a reload.
 *
 * Once it has been sent it cannot change until the server has answered, and every try carries the same id, so
 * neither a second tap nor a lost reply orders it twice.
 */
export class Basket {
    /**
     * @param {string} name Where it is kept.
     * @param {{post(attempt: Attempt): Promise<Reply>, ordered(reply: Reply): void, changed(): void}} page
     */
    constructor(name, page) {
        this.name = name;
        this.page = page;
        /** @type {{owner: number | null, lines: BasketLine[], attempt: Attempt | null}} */
        this.kept = load(name, { owner: null, lines: [], attempt: null });
        /** @type {PublicMenu} */
        this.menu = { currency: "", tax_included: true, dishes: [] };
        this.unanswered = this.kept.attempt !== null;
        this.problem = "";
        const { attempt } = this.kept;
        if (attempt)
            setTimeout(() => this.deliver(attempt));
    }

    get lines() {
        return this.kept.lines;
    }

    get isSent() {
        return this.kept.attempt !== null;
    }

    /** Whether it could be ordered as it stands. */
    get isReady() {
        return !this.isSent && this.lines.length > 0 && !this.lines.some(line => this.faultIn(line));
    }

    /**
     * Gives it to a visit or a restaurant.
     * @param {number | null} owner
     * @param {boolean} keepLines
     */
    giveTo(owner, keepLines) {
        this.kept = keepLines ? { ...this.kept, owner } : { owner, lines: [], attempt: null };
        if (!keepLines) {
            this.problem = "";
            this.unanswered = false;
        }
        save(this.name, this.kept);
    }

    /** @param {number} [dishId] None counts every dish. */
    portions(dishId) {
        return this.lines.filter(line => !dishId || line.item_id === dishId)
            .reduce((count, line) => count + line.quantity, 0);
    }

    /** @param {BasketLine} line */
    dishOf(line) {
        return this.menu.dishes.find(dish => dish.id === line.item_id);
    }

    /** @param {PublicDish | undefined} dish */
    roomFor(dish) {
        return dish && dish.available && !this.isSent ? Math.max(0, dish.most - this.portions(dish.id)) : 0;
    }

    /** @param {BasketLine} line */
    faultIn(line) {
        const dish = this.dishOf(line);
        if (!dish || !dish.available)
            return words.gone;
        return this.portions(dish.id) > dish.most ? words.tooMany(dish.most) : "";
    }

    /** @param {BasketLine[]} lines */
    price(lines = this.lines) {
        return sum(lines.flatMap(line => {
            const dish = this.dishOf(line);
            return dish ? [[priceOf(dish, line.options, line.quantity), 1]] : [];
        }));
    }

    /** @param {BasketLine} added Its quantity may be negative. */
    add(added) {
        if (this.isSent)
            return;
        const likeness = (/** @type {BasketLine} */ line) => JSON.stringify([line.item_id, line.options, line.note]);
        const like = this.lines.find(line => likeness(line) === likeness(added));
        if (like)
            like.quantity += added.quantity;
        this.kept.lines = (like ? this.lines : [...this.lines, added]).filter(line => line.quantity > 0);
        this.problem = "";
        this.keep();
    }

    /** @param {object} rest What goes with the lines. */
    send(rest) {
        if (!this.isReady)
            return;
        const attempt = this.kept.attempt = { requestId: newRequestId(), body: { ...rest, lines: this.lines } };
        this.problem = "";
        this.keep();
        this.deliver(attempt);
    }

    /** @param {Attempt} attempt */
    async deliver(attempt) {
        if (attempt !== this.kept.attempt)
            return;
        const reply = await this.page.post(attempt);
        if (attempt !== this.kept.attempt)
            return;
        // Being told to wait says nothing of what became of an earlier try.
        this.unanswered = reply.status === 0 || reply.status >= 500 || (reply.status === 429 && this.unanswered);
        if (this.unanswered) {
            setTimeout(() => this.deliver(attempt), betweenTries);
        } else {
            this.kept = { ...this.kept, lines: reply.ok ? [] : this.lines, attempt: null };
            this.problem = reply.ok ? "" : reply.problem;
        }
        this.keep();
        if (reply.ok)
            this.page.ordered(reply);
    }

    keep() {
        save(this.name, this.kept);
        this.page.changed();
    }
}
