import { sumsList } from "../ordering/amounts.js";
import { basketLines, basketTrouble } from "../ordering/basket_view.js";
import { callCity } from "../ordering/server.js";
import { banner, element, show } from "../shared/dom.js";
import { timeOfDay } from "../shared/format.js";
import { load, save } from "../shared/storage.js";
import { ordering, storefront as words } from "../shared/strings.js";

/** The basket, who it is for, and what it comes to. */
export class Checkout {
    /**
     * @param {import("../ordering/basket.js").Basket} basket
     * @param {import("./where.js").Where} where
     */
    constructor(basket, where) {
        this.basket = basket;
        this.where = where;
        /** @type {Listing | null} Of the one restaurant. */
        this.listing = null;
        /** @type {BasketQuote | null} */
        this.quote = null;
        /** What the quote is of. */
        this.quoted = "";
        this.problem = "";
        this.timer = 0;

        const { name, phone } = load("storefront.customer", { name: "", phone: "" });
        const needed = { required: true, maxlength: 80 };
        this.name = element("input", { name: "name", value: name, autocomplete: "name", ...needed });
        this.phone = element("input", { name: "phone", value: phone, type: "tel", autocomplete: "tel", ...needed });
        this.notes = element("input", { name: "notes", maxlength: 300 });
        this.lines = element("section", "card stack");
        this.whereSlot = element("div", "");
        this.foot = element("div", "stack order-foot");
        this.form = element("form", { class: "card stack", onsubmit: event => this.submit(event) }, this.whereSlot,
            element("label", "field", words.name, this.name), element("label", "field", words.phone, this.phone),
            element("label", "field", words.notes, this.notes), this.foot);
    }

    get order() {
        return { restaurant_id: this.basket.kept.owner, dropoff: this.where.dropoff };
    }

    get mayOrder() {
        return this.basket.isReady && this.quote !== null && this.quote.objections.length === 0;
    }

    /** @param {Event} event */
    submit(event) {
        event.preventDefault();
        if (!this.mayOrder)
            return;
        const customer = { name: this.name.value.trim(), phone: this.phone.value.trim() };
        save("storefront.customer", customer);
        this.basket.send({ ...this.order, customer, notes: this.notes.value.trim() });
    }

    /** A total is shown only while it is of what would be ordered. */
    followBasket() {
        const body = { ...this.order, lines: this.basket.lines };
        const wanted = body.dropoff === undefined || body.lines.length === 0 ? "" : JSON.stringify(body);
        if (wanted === this.quoted)
            return;
        this.quoted = wanted;
        this.quote = null;
        this.problem = "";
        this.askIn(300);
    }

    /** @param {number} pause */
    askIn(pause) {
        clearTimeout(this.timer);
        const asked = this.quoted;
        this.timer = asked ? setTimeout(async () => {
            const reply = await callCity("/v1/storefront/quote", { body: JSON.parse(asked) });
            if (asked !== this.quoted)
                return;
            this.quote = reply.ok ? reply.body : null;
            this.problem = reply.ok ? "" : reply.problem;
            this.askIn(reply.ok ? 30000 : 4000);
            this.draw();
        }, pause) : 0;
    }

    draw() {
        this.followBasket();
        const { basket, where, quote, listing } = this;
        if (!listing)
            return;
        show(this.lines, element("h2", "", words.basket), basketLines(basket));
        this.form.hidden = basket.lines.length === 0;
        const { address } = listing.restaurants[0];
        const objections = quote && !basket.isSent ? quote.objections.filter(each => each !== basket.problem) : [];
        const arrival = quote && quote.arrival && timeOfDay(quote.arrival, listing.time_zone);
        show(this.foot,
            where.collects && address && element("p", "", words.collectAt(address)),
            where.dropoff === undefined && banner("accent", "door", words.needsAddress),
            quote && sumsList(quote.receipt, words.toPay, listing.currency),
            arrival && element("p", { class: "muted", "data-news": true },
                where.collects ? words.ready(arrival) : words.arrives(arrival)),
            [this.problem, ...objections].map(text => text && banner("warning", "alert", text)),
            basketTrouble(basket),
            element("button", { class: "button solid accent send", disabled: !this.mayOrder },
                basket.isSent ? ordering.sending : words.place));
    }
}
