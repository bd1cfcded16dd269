// Text in one script among text in another.

import { spoken } from "./language.js";

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/;

/**
 * Whether a text, read by itself, runs against the page.
 * @param {string} text
 */
export function runsAgainstPage(text) {
    const [first] = text.replace(/\u2068[^\u2069]*\u2069+/g, "").match(/[\p{L}\u200f]/u) || [];
    return first !== undefined && rightToLeft.test(first) !== (spoken.direction === "rtl");
}

/**
 * Keeps a name or a number in its own order within a sentence, and the sentence in its order around it.
 * @param {string} text
 */
export function isolated(text) {
    // A list of isolated parts has no direction of its own to be found.
    if (spoken.direction === "rtl" && text.includes("\u2068"))
        return `\u2067${text}\u2069`;
    return spoken.direction === "rtl" || rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Arabic-Indic and Persian digits as 0 to 9.
 * @param {string} text
 */
export function latinDigits(text) {
    return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, digit => String(digit.charCodeAt(0) % 16));
}

/** Phones, PINs and codes take the digits of any keyboard. */
export function takeAnyDigits() {
    addEventListener("input", ({ target }) => {
        if (!(target instanceof HTMLInputElement) || !target.matches(".code, [type=tel]"))
            return;
        const { value, selectionStart, selectionEnd } = target;
        if (latinDigits(value) !== value) {
            target.value = latinDigits(value);
            target.setSelectionRange(selectionStart, selectionEnd);
        }
    }, { capture: true });
}
