import { button, element, emptyState } from "../shared/dom.js";
import { dotted, money } from "../shared/format.js";
import { latinDigits } from "../shared/script.js";
import { partner as words } from "../shared/strings.js";

/** @typedef {import("../shared/session.js").Session} Session */

let search = "";

/** @param {string} text */
const folded = text => latinDigits(text).normalize("NFD").replace(/[\u0300-\u036f\u064b-\u0655]/g, "").toLowerCase();

/**
 * @param {Session} session
 * @param {Dish} dish
 */
function dishRow(session, dish) {
    const tapped = session.outbox.kept.taps.filter(tap => tap.effect.startsWith(`dish:${dish.id}:`)).pop();
    const soldOut = tapped ? tapped.effect.endsWith(":sold_out") : dish.sold_out;
    const gone = soldOut || dish.stock === 0;
    const onclick = () => session.tap({
        label: words.tapped(soldOut ? words.available : words.soldOut, dish.name),
        path: `/v1/dishes/${dish.id}/availability`,
        body: { sold_out: !soldOut },
        effect: `dish:${dish.id}:${soldOut ? "available" : "sold_out"}`,
    });
    const facts = [money(dish.price, session.view.city.currency), dish.stock !== null && words.left(dish.stock),
        soldOut && dish.sold_out_until && words.backTomorrow];
    const state = { "aria-checked": String(!gone), disabled: dish.stock === 0 };
    return element("button", { class: "row dish", role: "switch", "data-key": `dish:${dish.id}`, onclick, ...state },
        element("div", "grow", element("strong", "", dish.name), element("p", "muted small", dotted(...facts))),
        element("span", "state small", gone ? words.soldOut : words.available), element("span", "switch"));
}

/**
 * @param {Session} session
 * @param {Dish} dish
 */
function untilTomorrowButton(session, dish) {
    const intent = {
        label: words.tapped(words.backTomorrow, dish.name),
        path: `/v1/dishes/${dish.id}/availability`,
        body: { sold_out: true, until_tomorrow: true },
        effect: `dish:${dish.id}:sold_out`,
    };
    return dish.sold_out && !dish.sold_out_until &&
        button("quiet small", () => session.tap(intent), words.untilTomorrow);
}

/** @param {Session} session */
export function menuPanel(session) {
    const dishes = session.view.all("dishes").sort((first, second) => first.position - second.position);
    if (dishes.length === 0)
        return emptyState("restaurant", words.noDishes, words.noDishesHint);
    const found = dishes.filter(dish => folded(`${dish.name} ${dish.category}`).includes(folded(search.trim())));
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => {
        search = target.value;
        session.draw();
    };
    return element("div", { class: "stack menu", "data-key": "menu" },
        element("input",
            { type: "search", value: search, placeholder: words.search, "aria-label": words.search, oninput }),
        found.length === 0 && emptyState("search", words.noMatch, words.noMatchHint),
        [...new Set(found.map(dish => dish.category))].map(category => element("section", "card",
            element("h2", "eyebrow", category || words.otherDishes),
            found.filter(dish => dish.category === category)
                .flatMap(dish => [dishRow(session, dish), untilTomorrowButton(session, dish)]))));
}
