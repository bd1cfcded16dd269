// Checks that the pages' catalogues are whole, and that their styles suit either direction.
// Usage: node languages.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const filesEndingIn = ending => readdirSync(folder, { withFileTypes: true })
    .filter(entry => entry.isDirectory() && entry.name !== "words")
    .flatMap(({ name }) => readdirSync(join(folder, name)).map(file => join(name, file)))
    .filter(file => file.endsWith(ending));

/** What a language writes just as English does. */
const sameAsEnglish = { es: ["%n s", "min", "Total"] };
const scripts = { ar: /^[^\p{L}]*\p{Script=Arabic}/u };

/** Each text by its path, as its plural forms. One that has no forms is only `other`. */
function textsIn(entry, path = []) {
    if (typeof entry === "string" || entry.one)
        return [[path.join("."), entry.one ? entry : { other: entry }]];
    return Object.entries(entry).flatMap(([key, inner]) => textsIn(inner, [...path, key]));
}

async function catalogueOf(code) {
    const source = encodeURIComponent(read("words", `${code}.js`));
    return new Map(textsIn((await import(`data:text/javascript,${source}`)).default));
}

const blanksIn = text => [...new Set(text.match(/%[n\d]/g))].sort().join();
const wordsIn = text => text.replace(/%[n\d]/g, "");

function faultInForm(code, form, text, english) {
    // Such a form may say its number in a word.
    const wanted = blanksIn(english);
    if (blanksIn(text) !== wanted && !(["zero", "one", "two"].includes(form) && blanksIn(`${text}%n`) === wanted))
        return `has the blanks "${blanksIn(text)}", not "${wanted}"`;
    if (code === "en" || !/\p{L}/u.test(wordsIn(english)) || sameAsEnglish[code]?.includes(text))
        return "";
    if (text === english || !/\p{L}/u.test(wordsIn(text)))
        return "is not translated";
    // A text's first letter gives it its direction.
    return scripts[code] && !scripts[code].test(wordsIn(text)) ? "does not begin in its own script" : "";
}

function faultIn(code, forms, english) {
    if (!forms || !english)
        return forms ? "is not in en.js" : "is missing";
    const rules = new Intl.PluralRules(code);
    const needed = [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))].sort().join();
    if ((forms.one || english.one) && Object.keys(forms).sort().join() !== needed)
        return `needs the forms ${needed}`;
    return Object.entries(forms).map(([form, text]) => faultInForm(code, form, text, english[form] || english.other))
        .find(Boolean);
}

const faults = [];
const english = await catalogueOf("en");
const codes = readdirSync(join(folder, "words")).map(file => file.replace(".js", ""));
for (const code of codes) {
    const catalogue = await catalogueOf(code);
    for (const path of new Set([...english.keys(), ...catalogue.keys()])) {
        const fault = faultIn(code, catalogue.get(path), english.get(path));
        if (fault)
            faults.push(`words/${code}.js: ${path} ${fault}`);
    }
}

const offered = [...read("shared/language.js").matchAll(/code: "(\w+)"/g)].map(match => match[1]);
if (offered.sort().join() !== codes.sort().join())
    faults.push(`shared/language.js offers ${offered}, and words/ has ${codes}`);

const code = filesEndingIn(".js").map(file => read(file)).join();
for (const key of new Set([...english.keys()].map(path => path.split(".")[1]))) {
    if (!new RegExp(`[."]${key}\\b`).test(code))
        faults.push(`words/en.js: no page uses ${key}`);
}

// The map never turns round, so its parts have sides.
const oneSided = /\b(left|right)\b|(margin|padding):(\s+[^\s;()]+){4};/;
for (const file of filesEndingIn(".css")) {
    for (const [rule, selector] of read(file).matchAll(/([^{}]+)\{[^{}]*\}/g)) {
        if (oneSided.test(rule.slice(selector.length)) && !/\.(credit|marker|rider)\b/.test(selector))
            faults.push(`${file}: ${selector.trim()} needs logical properties, such as margin-inline-start`);
    }
}

faults.forEach(fault => console.error(fault));
process.exitCode = faults.length > 0 ? 1 : 0;
