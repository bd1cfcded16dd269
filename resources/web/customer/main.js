import { call, EventStream } from "../shared/api.js";
import { setClock } from "../shared/clock.js";
import { banner, button, element, show } from "../shared/dom.js";
import { orderNumber } from "../shared/format.js";
import { topBar } from "../shared/frame.js";
import { barePage, languageIcon, unreachablePage } from "../shared/language_choice.js";
import { confirmSheet } from "../shared/sheet.js";
import { customer as words } from "../shared/strings.js";
import { pinCard, receiptCard, statusCard } from "./cards.js";
import { givenReview, reviewForm } from "./review.js";
import { StreetMap } from "./street_map.js";

const address = `/v1/tracking/${location.pathname.split("/").pop()}`;

class CustomerPage {
    constructor() {
        this.root = element("div", "page");
        this.header = element("header", "bar");
        this.cards = element("div", "stack");
        /** @type {CustomerOrder | null} */
        this.order = null;
        /** @type {StreetMap | null} */
        this.map = null;
        /** @type {EventStream | null} */
        this.stream = null;
        /** @type {HTMLElement | null} */
        this.form = null;
        /** @type {HTMLElement | null} */
        this.editor = null;
        this.connected = true;
        this.problem = "";
    }

    async load() {
        const reply = await call(address);
        if (reply.ok) {
            this.take(reply.body);
        } else if (reply.status === 404) {
            document.title = words.goneTitle;
            this.root.replaceChildren(barePage("link", words.goneTitle, words.goneHint));
        } else {
            if (!this.order)
                show(this.root, unreachablePage());
            setTimeout(() => this.load(), 3000);
        }
    }

    /** @param {CustomerOrder} order */
    take(order) {
        if (!this.order)
            this.root.replaceChildren(this.header, element("main", "", this.cards));
        this.order = order;
        this.connected = true;
        document.title = words.title(orderNumber(order.number), order.restaurant.name);
        if (order.closed_at)
            this.stopFollowing();
        else if (!this.stream)
            this.follow(order);
        this.advance(order.progress);
    }

    /** @param {CustomerOrder} order */
    follow(order) {
        const map = this.map = new StreetMap(order);
        this.cards.before(map.element);
        const fetchGround = async () => {
            const reply = await call(`${address}/map`);
            if (reply.ok)
                map.setGround(reply.body);
            else if (reply.status !== 404)
                setTimeout(fetchGround, 5000);
        };
        fetchGround();
        this.stream = new EventStream(`${address}/stream`, undefined, (name, data) => {
            this.connected = true;
            if (name === "progress") {
                if (this.order && data.adjustments > this.order.changes.length)
                    this.load();
                this.advance(data);
            } else if (name === "ended") {
                this.stopFollowing();
                this.load();
            }
        }, () => {
            this.connected = false;
            this.draw();
        });
    }

    stopFollowing() {
        if (this.stream)
            this.stream.stop();
        if (this.map)
            this.map.element.remove();
        this.stream = this.map = null;
    }

    /** @param {Progress} progress */
    advance(progress) {
        setClock(progress.now);
        if (this.order)
            this.order.progress = progress;
        if (this.map)
            this.map.setCourier(progress.courier);
        this.draw();
    }

    /**
     * @param {string} action
     * @param {object} body
     * @returns {Promise<string>} The refusal, if any.
     */
    async send(action, body) {
        const reply = await call(`${address}/${action}`, { body });
        if (reply.ok)
            this.take(reply.body);
        else if (reply.status === 404 || reply.status === 409)
            this.load();
        return reply.ok ? "" : reply.problem;
    }

    askToCancel() {
        confirmSheet(words.cancelQuestion, words.cancelHint, words.cancel, async () => {
            this.problem = await this.send("cancel", {});
            this.draw();
            scrollTo(0, 0);
        });
    }

    /** @param {HTMLElement | null} form None goes back to the review as it stands. */
    editReview(form) {
        this.editor = form;
        this.draw();
    }

    askToRemoveReview() {
        confirmSheet(words.removeQuestion, words.removeHint, words.removeReview, async () => {
            this.form = null;
            this.problem = await this.send("review/removal", {});
            this.draw();
        });
    }

    /** @param {CustomerOrder} order */
    reviewOf({ review, review_closed: closed, restaurant }) {
        if (!review) {
            this.form = this.form || reviewForm(restaurant.name, verdict => this.send("review", verdict));
            return !closed && this.form;
        }
        /** @param {{rating: number, comment: string}} verdict */
        const save = async verdict => {
            const problem = await this.send("review/edit", verdict);
            if (!problem)
                this.editReview(null);
            return problem;
        };
        const edit = () =>
            this.editReview(reviewForm(restaurant.name, save, { ...review, keep: () => this.editReview(null) }));
        return this.editor || givenReview(review, closed ? null : edit, () => this.askToRemoveReview());
    }

    draw() {
        const { order } = this;
        if (!order)
            return;
        const bar = topBar(order.restaurant.name, words.order(orderNumber(order.number)), languageIcon());
        show(this.header, [...bar.childNodes]);
        show(this.cards,
            !this.connected && banner("warning", "signal_off", words.noSignal),
            this.problem && (!order.closed_at || !!order.review) && banner("danger", "alert", this.problem),
            statusCard(order),
            pinCard(order),
            order.progress.status === "delivered" && this.reviewOf(order),
            order.progress.may_cancel && button("outlined danger", () => this.askToCancel(), words.cancel),
            receiptCard(order));
    }
}

const page = new CustomerPage();
document.body.append(page.root);
page.load();
