import { isZero, sum } from "../shared/amounts.js";
import { element } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { ordering as words } from "../shared/strings.js";

/**
 * @param {PublicDish} dish
 * @param {string[]} chosen
 * @param {number} quantity
 */
export function priceOf(dish, chosen, quantity) {
    const offered = dish.option_groups.flatMap(group => group.options);
    const extras = chosen.flatMap(name => offered.filter(option => option.name === name).slice(0, 1));
    return sum([dish, ...extras].map(({ price }) => [price, quantity]));
}

/**
 * @param {string} look
 * @param {string} label
 * @param {string} amount
 */
export function sumRow(look, label, amount) {
    return element("div", `row ${look}`, element("span", "grow", label), element("span", "amount", amount));
}

/**
 * Each charge that is not zero, and the total.
 * @param {Sums} sums
 * @param {string} totalLabel
 * @param {string} currency
 */
export function sumsList(sums, totalLabel, currency) {
    /** @type {Record<string, string>} */
    const labels = words.sums;
    const charges = Object.entries(sums)
        .filter(([name, amount]) => name in labels && !isZero(amount) && !(name === "tax" && sums.tax_included))
        .map(([name, amount]) =>
            sumRow("muted", labels[name], money(name === "discount" ? `-${amount}` : amount, currency)));
    return element("div", "sums rule", charges, sumRow("total", totalLabel, money(sums.total, currency)),
        sums.tax_included && !isZero(sums.tax) &&
            element("p", "muted small", words.includesTax(money(sums.tax, currency))));
}
