// The catalogue as the pages use it: a text with blanks is a function of its count, if any, and then its texts.

import { spoken } from "./language.js";
import { isolated } from "./script.js";

/**
 * @template Entry
 * @typedef {Entry extends {one: string} | `${string}%n${string}` ? (count: number, ...texts: string[]) => string
 *     : Entry extends `${string}%${string}` ? (...texts: string[]) => string
 *     : Entry extends string ? string : {[Key in keyof Entry]: Worded<Entry[Key]>}} Worded
 */

const plurals = new Intl.PluralRules(spoken.code);

/**
 * @param {string} text
 * @param {string[]} texts
 * @param {number} count
 */
function filled(text, texts, count = 0) {
    return text.replace(/%([n\d])/g,
        (_, blank) => (blank === "n" ? count.toLocaleString(spoken.locale) : isolated(texts[blank - 1])));
}

/**
 * @param {any} entry
 * @returns {any}
 */
function worded(entry) {
    if (typeof entry === "string" && !entry.includes("%n"))
        return entry.includes("%") ? (/** @type {string[]} */ ...texts) => filled(entry, texts) : entry;
    if (typeof entry === "string" || entry.one) {
        const forms = entry.one ? entry : { other: entry };
        return (/** @type {number} */ count, /** @type {string[]} */ ...texts) =>
            filled(forms[plurals.select(count)] || forms.other, texts, count);
    }
    return Array.isArray(entry) ? entry
        : Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, worded(inner)]));
}

/** @type {Worded<typeof import("../words/en.js").default>} */
const words = worded(spoken.catalogue);

export const { common, signIn, courier, partner, customer, ordering, guest, storefront } = words;
