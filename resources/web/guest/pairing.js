import { callCity } from "../ordering/server.js";
import { element, icon } from "../shared/dom.js";
import { languageButton } from "../shared/language_choice.js";
import { guest as words } from "../shared/strings.js";

/**
 * Asks for a table's code. One that came in the page's address is tried at once.
 * @param {string} given
 * @param {(token: string) => void} paired
 */
export function pairingForm(given, paired) {
    const code = element("input",
        { class: "code", value: given, required: true, maxlength: 12, autocomplete: "off", spellcheck: "false" });
    const problem = element("p", { class: "problem", role: "alert" });
    const submit = element("button", "button solid accent", words.pair);
    const pair = async () => {
        submit.disabled = true;
        const reply = await callCity("/v1/guest/tablets", { body: { code: code.value } });
        submit.disabled = false;
        problem.textContent = reply.ok ? "" : reply.problem;
        if (reply.ok)
            paired(reply.body.token);
    };
    /** @param {Event} event */
    const onsubmit = event => {
        event.preventDefault();
        pair();
    };
    if (given)
        pair();
    return element("main", "stack sign-in", element("div", "brand", icon("logo")), element("h1", "", words.pairTitle),
        element("p", "muted", words.pairHint),
        element("form", { class: "stack", onsubmit }, element("label", "field", words.code, code), problem, submit),
        languageButton("quiet"));
}
