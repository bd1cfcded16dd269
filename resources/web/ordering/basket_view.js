import { banner, element, iconButton } from "../shared/dom.js";
import { listed, money, number } from "../shared/format.js";
import { ordering as words } from "../shared/strings.js";

/** @typedef {import("./basket.js").Basket} Basket */

/**
 * @param {string} dish
 * @param {number} quantity
 * @param {(() => void) | null} fewer
 * @param {(() => void) | null} more
 */
export function stepper(dish, quantity, fewer, more) {
    return element("div", "stepper", iconButton("minus", words.fewer(dish), fewer),
        element("span", { class: "figure", "aria-live": "polite" }, number(quantity)),
        iconButton("plus", words.more(dish), more));
}

/** @param {{options: string[], note: string}} line */
export function particulars({ options, note }) {
    return [
        options.length > 0 && element("p", "muted small", listed(options)),
        note && element("p", "line-note small", note),
    ];
}

/** @param {Basket} basket */
export function basketLines(basket) {
    if (basket.lines.length === 0)
        return element("p", "muted", words.emptyBasket);
    return element("ul", "chosen", basket.lines.map(line => {
        const step = (/** @type {number} */ quantity) => () => basket.add({ ...line, quantity });
        const fault = !basket.isSent && basket.faultIn(line);
        const isGone = fault === words.gone;
        return element("li", "row",
            element("div", "grow", element("strong", "", line.name), particulars(line),
                fault ? element("p", "problem small", fault)
                    : element("p", "amount small", money(basket.price([line]), basket.menu.currency))),
            stepper(line.name, line.quantity, basket.isSent ? null : step(isGone ? -line.quantity : -1),
                basket.roomFor(basket.dishOf(line)) > 0 ? step(1) : null));
    }));
}

/**
 * Why it has not been ordered.
 * @param {Basket} basket
 */
export function basketTrouble(basket) {
    return [
        basket.unanswered && banner("warning", "signal_off", words.unanswered),
        basket.problem && banner("danger", "alert", basket.problem),
    ];
}
