import { button, element, iconButton } from "./dom.js";
import { common } from "./strings.js";

/**
 * Opens a dialog, which on a phone rises from the bottom edge.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openSheet(title, ...children) {
    closeSheet();
    const sheet = element("dialog", { class: "sheet", "aria-label": title },
        element("div", "row", element("h2", "grow", title), iconButton("close", common.close, closeSheet)),
        ...children);
    sheet.onclose = () => sheet.remove();
    document.body.append(sheet);
    sheet.showModal();
    return sheet;
}

export function closeSheet() {
    document.querySelectorAll("dialog").forEach(sheet => sheet.close());
}

/**
 * @param {string} question
 * @param {string} consequences
 * @param {string} verb
 * @param {() => void} act
 */
export function confirmSheet(question, consequences, verb, act) {
    openSheet(question, element("p", "muted", consequences), button("solid danger", () => {
        closeSheet();
        act();
    }, verb));
}

/**
 * @param {string} question
 * @param {EndReason[]} reasons
 * @param {string} verb
 * @param {(why: {reason: EndReason, note: string}) => void} act
 */
export function askReason(question, reasons, verb, act) {
    const choices = reasons.map(value => element("input", { type: "radio", name: "reason", value, required: true }));
    const note = element("input", { maxlength: 300, placeholder: common.note, "aria-label": common.note });
    /** @param {Event} event */
    const onsubmit = event => {
        event.preventDefault();
        closeSheet();
        act({ reason: reasons[choices.findIndex(choice => choice.checked)], note: note.value.trim() });
    };
    openSheet(question, element("form", { class: "stack", onsubmit },
        element("div", { class: "stack", role: "radiogroup", "aria-label": question },
            reasons.map((reason, index) => element("label", "choice", choices[index], common.reasons[reason]))),
        note, element("button", "button solid danger", verb)));
}
