// Pages are built from elements and text nodes and never from markup, so users' text stays text.

import { runsAgainstPage } from "./script.js";

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * A text that runs the other way, such as an English dish on an Arabic page, is isolated.
 * @param {Child[]} children
 */
function nodesOf(children) {
    return children.flat().flatMap(child => {
        if (!child)
            return [];
        if (typeof child !== "string")
            return child;
        return runsAgainstPage(child)
            ? Object.assign(document.createElement("bdi"), { textContent: child }) : document.createTextNode(child);
    });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes A string is its classes. A function is a handler, such as `onclick`.
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
        if (typeof value === "function")
            Object.assign(made, { [name]: value });
        else if (value || value === 0)
            made.setAttribute(name, value === true ? "" : String(value));
    }
    made.append(...nodesOf(children));
    return made;
}

/** @param {string} name A file of resources/icons. */
export function icon(name) {
    return element("span", { class: `icon icon-${name}`, "aria-hidden": "true" });
}

/**
 * @param {string} look
 * @param {(() => void) | null} onclick None disables it, in a way that lets it keep the focus.
 * @param {Child[]} children
 */
export function button(look, onclick, ...children) {
    return element("button", { type: "button", class: `button ${look}`, onclick, "aria-disabled": !onclick && "true" },
        ...children);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(() => void) | null} onclick
 */
export function iconButton(name, label, onclick) {
    const made = button("square", onclick, icon(name));
    made.setAttribute("aria-label", label);
    return made;
}

/**
 * @param {string} tone
 * @param {string} iconName
 * @param {string} words
 */
export function chip(tone, iconName, words) {
    return element("span", `chip ${tone}`, icon(iconName), words);
}

/**
 * @param {string} tone
 * @param {string} iconName
 * @param {Child} words
 * @param {Child} [action]
 */
export function banner(tone, iconName, words, action) {
    return element("div", `banner ${tone}`, icon(iconName),
        element("div", { class: "grow", "data-news": true }, words), action);
}

/**
 * @param {string} iconName
 * @param {string} title
 * @param {string} hint
 * @param {"h1" | "h2"} heading
 */
export function emptyState(iconName, title, hint, heading = "h2") {
    return element("div", "empty", element("div", "medallion", icon(iconName)), element(heading, "", title),
        element("p", "muted", hint));
}

/** @param {Node} node */
const keyOf = node => (node instanceof HTMLElement && node.dataset.key) || node.nodeName;

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function update(shown, wanted) {
    if (shown === wanted)
        return;
    if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement)) {
        if (shown.nodeValue !== wanted.nodeValue)
            shown.nodeValue = wanted.nodeValue;
        return;
    }
    for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
        const value = wanted.getAttribute(name);
        // A tabindex is there to hold the focus for a control that has gone.
        if (value === null && name !== "tabindex")
            shown.removeAttribute(name);
        else if (value !== null && value !== shown.getAttribute(name))
            shown.setAttribute(name, value);
    }
    shown.onclick = wanted.onclick;
    show(shown, [...wanted.childNodes]);
}

/**
 * Makes a parent's children like the given ones. It keeps the nodes that it can, since replacing a button
 * under a finger would lose the tap. Elements with a `data-key` are matched by it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
    const spare = [...parent.childNodes];
    const nodes = nodesOf(children).map(wanted => {
        const index = spare.findIndex(node => keyOf(node) === keyOf(wanted));
        if (index < 0)
            return wanted;
        const [shown] = spare.splice(index, 1);
        update(shown, wanted);
        return shown;
    });
    spare.forEach(node => node.remove());
    nodes.forEach((node, index) => {
        if (parent.childNodes[index] !== node)
            parent.insertBefore(node, parent.childNodes[index] || null);
    });
}
