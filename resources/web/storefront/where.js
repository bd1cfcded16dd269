import { callCity } from "../ordering/server.js";
import { button, element, icon, show } from "../shared/dom.js";
import { latinDigits } from "../shared/script.js";
import { load, save } from "../shared/storage.js";
import { common, storefront as words } from "../shared/strings.js";

/** @typedef {{address: string, location: GeoPoint, source: "door" | "street" | "device"}} Place */

const typingPause = 250;

/** Delivery or collection, and where the customer is. The device remembers both. */
export class Where {
    /** @param {() => void} changed */
    constructor(changed) {
        this.changed = changed;
        this.collects = load("storefront.collects", false);
        this.place = load("storefront.place", /** @type {Place | null} */ (null));
        this.timer = 0;
        /** @type {HTMLInputElement} */
        this.input = element("input", {
            name: "address",
            value: this.place && this.place.address,
            maxlength: 200,
            placeholder: words.addressHint,
            autocomplete: "off",
            oninput: () => this.typed(),
            onkeydown: event => this.takeFirstOnEnter(event),
        });
        this.switch = element("div", "switch");
        this.matches = element("div", "matches");
        this.hint = element("p", { class: "muted small", "data-news": true });
        this.element = element("div", "stack where", this.switch,
            element("div", "stack address", element("label", "field", words.address, this.input), this.matches,
                this.hint, button("quiet accent", () => this.locate(), icon("map"), words.locate)));
        this.draw();
    }

    /** What an order's `dropoff` is: null to collect, and undefined while a delivery lacks its place. */
    get dropoff() {
        if (this.collects)
            return null;
        return this.place && this.place.address ? { ...this.place.location, address: this.place.address } : undefined;
    }

    /** @param {Place | null} place */
    settle(place) {
        this.place = place;
        save("storefront.place", place);
        this.draw();
        this.changed();
    }

    typed() {
        const text = this.input.value.trim();
        clearTimeout(this.timer);
        if (this.place && this.place.source === "device" && text)
            return this.settle({ ...this.place, address: text });
        if (this.place)
            this.settle(null);
        this.timer = setTimeout(() => this.search(text), typingPause);
    }

    /** @param {string} text */
    async search(text) {
        if (!text)
            return this.draw();
        const reply = await callCity("/v1/storefront/addresses", { body: { text: latinDigits(text) } });
        if (text !== this.input.value.trim() || this.place)
            return;
        if (!reply.ok)
            return this.draw(reply.problem);
        const { matches, searchable } = reply.body;
        this.draw(matches.length > 0 ? "" : searchable ? words.noAddress : words.noSearch, matches);
    }

    /** @param {KeyboardEvent} event */
    takeFirstOnEnter(event) {
        if (event.key !== "Enter")
            return;
        event.preventDefault();
        const first = this.matches.querySelector("button");
        if (first)
            first.click();
    }

    locate() {
        navigator.geolocation.getCurrentPosition(async ({ coords }) => {
            const at = { lat: coords.latitude, lon: coords.longitude };
            const reply = await callCity("/v1/storefront/addresses", { body: { at } });
            if (reply.ok && reply.body.matches.length > 0)
                this.input.value = reply.body.matches[0].address;
            this.settle({ address: this.input.value.trim(), location: at, source: "device" });
        }, () => this.draw(words.notLocated), { enableHighAccuracy: true, timeout: 15000 });
    }

    /**
     * @param {string} trouble
     * @param {AddressMatch[]} matches
     */
    draw(trouble = "", matches = []) {
        this.element.classList.toggle("collects", this.collects);
        show(this.switch, [false, true].map(collects => {
            const choice = button("", () => {
                this.collects = collects;
                save("storefront.collects", collects);
                this.settle(this.place);
            }, icon(collects ? "bag" : "scooter"), collects ? words.collection : words.delivery);
            choice.setAttribute("aria-pressed", String(collects === this.collects));
            return choice;
        }));
        show(this.matches, matches.map(({ address, district, location, door }) => button("", () => {
            this.input.value = address;
            this.settle({ address, location, source: door ? "door" : "street" });
        }, icon("door"),
        element("span", "grow", address, district && element("span", "muted", common.dot, district)))));
        this.matches.dataset.news = matches.length > 0 ? words.addressesFound(matches.length) : "";
        const hints = { door: "", street: words.roughly, device: words.located };
        this.hint.textContent = trouble || (this.place && !this.collects ? hints[this.place.source] : "");
    }
}
