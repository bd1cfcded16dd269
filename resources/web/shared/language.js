// Which language the page is in, and its catalogue.

import { load, save } from "./storage.js";

/** Each with its own name, and with who translated it. The first is for readers of none of them. */
export const languages = [
    { code: "en", name: "English", direction: "ltr", credit: "" },
    { code: "es", name: "Español", direction: "ltr", credit: "Traducido por un modelo de IA" },
    { code: "ar", name: "العربية", direction: "rtl", credit: "ترجمة نموذج ذكاء اصطناعي" },
];

/** The page's language, the locale of its numbers and times, and its words. `loadLanguage` fills it in. */
export const spoken = { ...languages[0], locale: "en", catalogue: {} };

/** @param {string} tag Such as "es-MX". */
const codeOf = tag => tag.split("-")[0].toLowerCase();

/** The browser's languages, less any that `Intl` would throw at, such as "en-US@posix". */
function browserLocales() {
    return navigator.languages.flatMap(tag => {
        try {
            return new Intl.Locale(tag);
        } catch (error) {
            return [];
        }
    });
}

/**
 * The language as the reader's country writes it.
 * @param {string} code
 */
function localeFor(code) {
    const locales = browserLocales();
    const own = locales.find(locale => locale.language === code && locale.region) ||
        locales.find(locale => locale.language === code);
    const { region } = locales.find(locale => locale.region) || {};
    return own ? own.toString() : new Intl.Locale(code, { region }).toString();
}

/** @param {string} code */
async function fetchCatalogue(code) {
    return (await import(`../words/${code}.js`)).default;
}

/** The reader's choice, or else the first of the browser's. Without signal, one that the phone has will do. */
export async function loadLanguage() {
    const wishes = [load("language", ""), new URLSearchParams(location.search).get("lang") || "",
        ...navigator.languages, ...languages.map(({ code }) => code)];
    for (const wish of new Set(wishes.map(codeOf))) {
        const language = languages.find(({ code }) => code === wish);
        const catalogue = language && await fetchCatalogue(wish).catch(() => null);
        if (catalogue) {
            Object.assign(spoken, language, { locale: localeFor(wish), catalogue });
            Object.assign(document.documentElement, { lang: spoken.code, dir: spoken.direction });
            return;
        }
    }
}

/**
 * Remembers the choice and starts the page again in it.
 * @param {string} code
 * @returns Whether its words could be had.
 */
export async function chooseLanguage(code) {
    // Not imported, since a browser remembers that an import failed.
    const reply = await fetch(`/web/words/${code}.js`).catch(() => null);
    if (!reply || !reply.ok)
        return false;
    if (!save("language", code)) {
        const address = new URL(location.href);
        address.searchParams.set("lang", code);
        history.replaceState(null, "", address);
    }
    location.reload();
    return true;
}
