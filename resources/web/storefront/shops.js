import { callCity } from "../ordering/server.js";
import { isZero } from "../shared/amounts.js";
import { banner, chip, element, emptyState, icon, show } from "../shared/dom.js";
import { distance, dotted, money, number, timeOfDay } from "../shared/format.js";
import { storefront as words } from "../shared/strings.js";

/** @typedef {import("./where.js").Where} Where */

/**
 * The server's own words serve where there is no time to tell.
 * @param {ListedRestaurant} restaurant
 * @param {string} timeZone
 */
function hoursOf({ open, paused, until, hours }, timeZone) {
    const phrase = open ? words.openUntil : paused ? words.pausedUntil : words.closedUntil;
    return until ? phrase(timeOfDay(until, timeZone, open)) : hours;
}

/**
 * Its rating, and whether it is open.
 * @param {ListedRestaurant} restaurant
 * @param {Listing} listing
 */
export function standing(restaurant, listing) {
    const { rating, rating_count, open } = restaurant;
    const hours = hoursOf(restaurant, listing.time_zone);
    return [
        rating === null ? element("span", "muted small", words.unrated)
            : element("span", "rating small", icon("star"), words.rating(rating_count, number(rating, 1))),
        hours && (open ? element("span", "muted small", hours) : chip("neutral", "clock", hours)),
    ];
}

/**
 * The fee and the minimum, once the place that they depend on is known.
 * @param {Listing} listing
 * @param {Where} where
 */
export function deliveryTerms({ delivery_fee, minimum_order, currency }, where) {
    return where.collects || !where.place ? [] : [
        chip("accent", "scooter", isZero(delivery_fee) ? words.freeDelivery : words.fee(money(delivery_fee, currency))),
        !isZero(minimum_order) && chip("accent", "bag", words.minimum(money(minimum_order, currency))),
    ];
}

/**
 * @param {ListedRestaurant} restaurant
 * @param {Listing} listing
 * @param {GeoPoint | null} near
 */
function shopCard(restaurant, listing, near) {
    const { id, name, cuisine, location, open } = restaurant;
    return element("a", { class: `card dish ${open ? "" : "gone"}`, href: `#${id}`, "data-key": String(id) },
        element("span", "grow", element("strong", "", name),
            element("span", "muted small", dotted(cuisine, near && distance(near, location, listing.country))),
            element("span", "row", standing(restaurant, listing))),
        icon("chevron_right"));
}

/** The list of restaurants. */
export class Shops {
    /**
     * @param {Where} where
     * @param {(reply: import("../shared/api.js").Reply) => void} listed
     */
    constructor(where, listed) {
        this.where = where;
        this.listed = listed;
        this.asked = 0;
        this.timer = 0;
        this.search = element("input", {
            type: "search",
            maxlength: 100,
            placeholder: words.search,
            "aria-label": words.search,
            oninput: () => this.loadIn(250),
        });
        this.whereCard = element("section", "card");
        this.list = element("div", "stack");
        this.main = element("main", "stack shops", this.whereCard, element("div", "stack", this.search, this.list));
    }

    /** @param {number} pause */
    loadIn(pause) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.load(), pause);
    }

    async load() {
        const turn = ++this.asked;
        const near = this.where.place && this.where.place.location;
        const reply = await callCity("/v1/storefront/restaurants", { body: { near, search: this.search.value } });
        if (turn !== this.asked)
            return;
        this.listed(reply);
        if (!reply.ok) {
            show(this.list, banner("warning", "signal_off", reply.problem));
            return reply.status === 404 || this.loadIn(3000);
        }
        /** @type {Listing} */
        const listing = reply.body;
        const found = words.found(listing.restaurants.length);
        show(this.list,
            element("div", "terms", element("h2", "footnote", near ? words.nearYou : words.bestRated),
                deliveryTerms(listing, this.where)),
            listing.restaurants.length === 0 && emptyState("restaurant", words.none, words.noneHint),
            element("div", { class: "tiles", "data-key": "tiles", "data-news": found },
                listing.restaurants.map(restaurant => shopCard(restaurant, listing, near))),
            listing.more && element("p", "muted small footnote", words.more));
    }
}
