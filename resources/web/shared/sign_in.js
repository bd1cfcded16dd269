import { call } from "./api.js";
import { button, element, icon } from "./dom.js";
import { languageButton } from "./language_choice.js";
import { load, save } from "./storage.js";
import { signIn as words } from "./strings.js";

/** @typedef {import("./session.js").Page} Page */

/**
 * Has the server revoke a key.
 * @param {string} key
 */
export function forgetKey(key) {
    call("/v1/sign-out", { key, body: {} });
}

/** A QR code's link has its code after the #, which a browser sends to nobody. */
function takeLinkedCode() {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    history.replaceState(null, "", location.pathname + location.search);
    return code;
}

/**
 * @param {Page} page
 * @param {Record<string, unknown>} secrets A code, or a login and a password.
 * @returns {Promise<{key?: string, problem: string}>}
 */
async function askForKey(page, secrets) {
    const reply =
        await call("code" in secrets ? "/v1/pair" : "/v1/sign-in", { body: { ...secrets, device: page.title } });
    if (!reply.ok)
        return { problem: reply.problem };
    if (!page.admits(reply.body.caller)) {
        forgetKey(reply.body.key);
        return { problem: page.wrongAccount };
    }
    const earlier = load(`${page.name}.key`, "");
    if (earlier)
        forgetKey(earlier);
    save(`${page.name}.rows`, null);
    save(`${page.name}.key`, reply.body.key);
    return { key: reply.body.key, problem: "" };
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes} attributes
 */
function field(label, attributes) {
    return element("label", "field", label, element("input", { required: true, spellcheck: "false", ...attributes }));
}

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {boolean} byPassword
 * @param {string} why
 * @param {(key: string) => void} done
 */
function showForm(page, root, byPassword, why, done) {
    const problem = element("p", { class: "problem", role: "alert" }, why);
    const submit = element("button", "button solid accent", byPassword ? words.submit : words.pair);
    const fields = byPassword
        ? [field(words.login, { name: "login", autocomplete: "username", autocapitalize: "none" }),
            field(words.password, { name: "password", type: "password", autocomplete: "current-password" })]
        : [field(words.code, { name: "code", class: "code", autocomplete: "off", autocapitalize: "characters" })];
    const form = element("form", "stack", fields, problem, submit);
    form.onsubmit = async event => {
        event.preventDefault();
        submit.disabled = true;
        const outcome = await askForKey(page, Object.fromEntries(new FormData(form)));
        submit.disabled = false;
        problem.textContent = outcome.problem;
        if (outcome.key)
            done(outcome.key);
    };
    root.replaceChildren(element("main", "stack sign-in", element("div", "brand", icon("logo")),
        element("h1", "", page.title), element("p", "muted", byPassword ? words.passwordHint : words.codeHint), form,
        page.takesPasswords && button("quiet accent", () => showForm(page, root, !byPassword, "", done),
            byPassword ? words.useCode : words.usePassword),
        languageButton("quiet")));
}

/**
 * The device's key: from the link that opened the page, from the last time, or from a form.
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {string} why The last key ended.
 * @returns {Promise<string>}
 */
export async function signInTo(page, root, why) {
    const code = takeLinkedCode();
    const linked = code ? await askForKey(page, { code }) : { key: "", problem: why };
    return linked.key || load(`${page.name}.key`, "") ||
        new Promise(resolve => showForm(page, root, false, linked.problem, resolve));
}
