import { sumRow, sumsList } from "../ordering/amounts.js";
import { basketLines, basketTrouble, particulars } from "../ordering/basket_view.js";
import { button, chip, element, icon } from "../shared/dom.js";
import { dotted, money } from "../shared/format.js";
import { common, guest as words, ordering } from "../shared/strings.js";

/** @type {Record<ItemState, [tone: string, icon: string]>} */
const looks = {
    placed: ["neutral", "receipt"],
    cooking: ["warning", "flame"],
    ready: ["accent", "bell"],
    served: ["good", "check"],
    cancelled: ["danger", "close"],
};

/**
 * @param {GuestItem} item
 * @param {string} currency
 */
function itemRow(item, currency) {
    const struck = item.state === "cancelled" ? "struck" : "";
    return element("li", { class: "row", "data-news": dotted(item.name, words.states[item.state]) },
        element("span", `quantity ${struck}`, common.quantity(item.quantity)),
        element("div", "grow", element("p", struck, item.name), particulars(item),
            element("p", `amount muted small ${struck}`, item.comped ? words.free : money(item.amount, currency))),
        element("div", "end", item.held && item.state === "placed" ? chip("neutral", "clock", words.held)
            : chip(...looks[item.state], words.states[item.state])));
}

/**
 * What the table has ordered, the latest round first.
 * @param {GuestTable} table
 * @param {string} currency
 */
export function orderedCard({ items, sums }, currency) {
    const rounds = [...new Set(items.map(item => item.round))].sort((first, second) => second - first);
    return items.length > 0 && element("section", { class: "card stack", "data-key": "ordered" },
        element("h2", "", words.ordered),
        rounds.map(round => element("div", "stack", element("h3", "eyebrow", words.round(round)),
            element("ul", "chosen", items.filter(item => item.round === round).map(item => itemRow(item, currency))))),
        sumsList(sums, sums.outstanding ? words.total : words.soFar, currency),
        sums.outstanding && sums.outstanding !== sums.total &&
            sumRow("total", words.stillToPay, money(sums.outstanding, currency)));
}

/**
 * @param {import("../ordering/basket.js").Basket} basket
 * @param {() => void} send
 */
export function nextRoundCard(basket, send) {
    const filled = basket.lines.length > 0;
    return element("section", { class: "card stack", "data-key": "basket" },
        filled && element("h2", "", words.nextRound), basketLines(basket), basketTrouble(basket),
        filled && button("solid accent send", basket.isReady ? send : null,
            element("span", "", basket.isSent ? ordering.sending : words.send),
            element("span", "amount", money(basket.price(), basket.menu.currency))));
}

/**
 * @param {GuestTable} table
 * @param {(path: string) => void} ask
 */
export function serviceButtons({ waiter_called, bill_asked, items, sums }, ask) {
    const done = (/** @type {string} */ label) => button("good", null, icon("check"), label);
    const mayAskForBill = items.some(item => item.state !== "cancelled");
    return element("div", { class: "halves service", "data-key": "service" },
        waiter_called ? done(words.waiterCalled) : button("", () => ask("call"), icon("bell"), words.callWaiter),
        !sums.outstanding && (bill_asked ? done(words.billAsked)
            : button("", mayAskForBill ? () => ask("bill-request") : null, icon("receipt"), words.askForBill)));
}
