// What the courier's page and the partner's have in common.

import { canRing, ring } from "./device.js";
import { banner, button, element, icon, iconButton } from "./dom.js";
import { listed } from "./format.js";
import { languageButton } from "./language_choice.js";
import { confirmSheet, openSheet } from "./sheet.js";
import { common } from "./strings.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child} subtitle
 * @param {Child[]} actions
 */
export function topBar(title, subtitle, ...actions) {
    return element("header", "bar", element("div", "brand", icon("logo")),
        element("div", "grow", element("h1", "clipped", title), element("div", "subtitle", subtitle)), ...actions);
}

/**
 * @param {Session} session
 * @param {Child[]} more
 */
export function settingsButton(session, ...more) {
    const signOut = () => {
        const waiting = session.outbox.waiting.length;
        confirmSheet(common.signOutQuestion, waiting > 0 ? common.signOutLoses(waiting) : common.signOutHint,
            common.signOut, () => session.signOut());
    };
    return iconButton("sliders", common.settings, () => openSheet(common.settings, ...more,
        button("", ring, icon("bell"), common.testSound), languageButton(""),
        button("danger", signOut, common.signOut)));
}

/**
 * The state of the link, the taps that wait for it, and what was refused.
 * @param {Session} session
 * @param {boolean} expectsRing
 * @param {Child[]} more
 */
export function banners({ connected, outbox }, expectsRing, ...more) {
    const waiting = !connected || outbox.stalled ? outbox.waiting : [];
    return element("div", { class: "stack banners", "data-key": "banners" },
        (!connected || waiting.length > 0) && banner("warning", "signal_off", [
            element("p", "", common.noSignal),
            waiting.length > 0 && element("strong", "", common.waiting(waiting.length)),
            waiting.length > 0 && element("ol", "waiting", waiting.map(tap => element("li", "", tap.label))),
        ]),
        outbox.kept.notices.map(({ id, title, text }) => banner("danger", "alert",
            [element("strong", "", title), element("p", "", text)],
            iconButton("close", common.dismiss, () => outbox.dismiss(id)))),
        ...more,
        expectsRing && !canRing() && banner("accent", "bell", common.soundOff, button("small", ring, common.soundOn)));
}

/**
 * An order's lines, with the customer's notes on them.
 * @param {Session} session
 * @param {Order} order
 */
export function linesOf(session, order) {
    const list = session.packingList(order.id);
    const details = session.view.find("order_details", order.id);
    if (!list || list.lines.length === 0)
        return element("p", "muted", order.kind === "parcel" ? common.parcel : common.items(order.item_count));
    return element("ul", "lines", list.lines.map(line => element("li", "",
        element("span", "quantity", common.quantity(line.quantity)),
        element("div", "grow", line.name,
            line.options.length > 0 && element("p", "muted small", listed(line.options)),
            (details ? details.line_notes : []).filter(note => note.line_number === line.line_number)
                .map(note => element("p", "line-note small", note.text))))));
}
