import { button, element, emptyState, icon, iconButton } from "./dom.js";
import { chooseLanguage, languages, spoken } from "./language.js";
import { closeSheet, openSheet } from "./sheet.js";
import { common } from "./strings.js";

function askLanguage() {
    const problem = element("p", { class: "problem", role: "alert" });
    openSheet(common.language, languages.map(({ code, name, credit }) => element("button", {
        type: "button",
        class: "button language",
        "aria-current": code === spoken.code && "true",
        onclick: async () => {
            if (code === spoken.code)
                closeSheet();
            else if (!await chooseLanguage(code))
                problem.textContent = common.unreachable;
        },
    },
    element("span", { class: "grow", lang: code }, element("span", "", name),
        credit && element("span", "muted small", credit)),
    code === spoken.code && icon("check"))), problem);
}

/** For a bar. */
export function languageIcon() {
    return iconButton("globe", common.language, askLanguage);
}

/** @param {string} look */
export function languageButton(look) {
    return button(look, askLanguage, icon("globe"), common.language);
}

/**
 * A whole page that has only one thing to say.
 * @param {string} iconName
 * @param {string} title
 * @param {string} hint
 */
export function barePage(iconName, title, hint) {
    return element("main", { class: "stack", "data-key": "bare", "data-news": title },
        emptyState(iconName, title, hint, "h1"), languageButton("quiet"));
}

export function unreachablePage() {
    return barePage("signal_off", common.connecting, common.unreachable);
}
