import { button, element, icon } from "../shared/dom.js";
import { dotted, listed, timeOfDay } from "../shared/format.js";
import { courier as words } from "../shared/strings.js";

/** @typedef {import("../shared/session.js").Session} Session */

/** @param {Session} session */
export function unreadMessages({ view, outbox }) {
    return view.all("courier_messages").filter(message => !outbox.has(`read:${message.id}`));
}

/**
 * The engine's own messages are worded here, in the courier's language. Those for couriers who work by voice are not.
 * @param {CourierMessage} message
 */
function wordsOf({ text, news = [] }) {
    return news.map(({ kind, order_numbers: numbers, name }) => {
        if (kind === "fetch_load" || kind === "take_back")
            return text;
        const orders = listed(numbers.map(String));
        return kind === "await_relief" ? words.awaitRelief(numbers.length, name, orders) : words.news[kind](orders);
    }).join(" ") || text;
}

/**
 * @param {Session} session
 * @param {CourierMessage} message
 */
export function messageCard(session, message) {
    const acknowledge = session.tapping({
        label: words.readMessage,
        path: `/v1/courier-messages/${message.id}/acknowledgement`,
        body: {},
        effect: `read:${message.id}`,
    });
    return element("section", { class: "card stack message accent", "data-key": `message:${message.id}` },
        element("div", "row", element("div", "medallion accent", icon("message")), element("div", "grow",
            element("p", "eyebrow", dotted(message.sent_by.name || words.office,
                timeOfDay(message.sent_at, session.view.city.time_zone))),
            element("h3", { "data-news": true }, wordsOf(message)))),
        button("solid accent", acknowledge, icon("check"), words.gotIt));
}
