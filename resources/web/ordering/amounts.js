import { element } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { ordering as words } from "./strings.js";

/**
 * Adds up decimal strings of one currency exactly.
 * @param {[amount: string, times: number][]} terms
 */
export function sum(terms) {
    const digits = Math.max(0, ...terms.map(([amount]) => (amount.split(".")[1] || "").length));
    const minorOf = (/** @type {string} */ amount) => {
        const [whole, fraction = ""] = amount.split(".");
        return BigInt(whole + fraction.padEnd(digits, "0"));
    };
    const total = terms.reduce((soFar, [amount, times]) => soFar + minorOf(amount) * BigInt(times), 0n);
    const text = String(total).padStart(digits + 1, "0");
    return digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

/** @param {string} amount */
export const isZero = amount => !/[1-9]/.test(amount);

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
    const charges = Object.entries(sums)
        .filter(([name, amount]) => name in words.sums && !isZero(amount) && !(name === "tax" && sums.tax_included))
        .map(([name, amount]) =>
            sumRow("muted", words.sums[name], money(name === "discount" ? `-${amount}` : amount, currency)));
    return element("div", "sums rule", charges, sumRow("total", totalLabel, money(sums.total, currency)),
        sums.tax_included && !isZero(sums.tax) &&
            element("p", "muted small", words.includesTax(money(sums.tax, currency))));
}
