// Breaks, and what the shift has come to.

import { isZero, sum } from "../shared/amounts.js";
import { call } from "../shared/api.js";
import { button, element, icon } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { courier as words } from "../shared/strings.js";

/** @typedef {import("../shared/session.js").Session} Session */

/** @param {Session} session */
export function isOnBreak({ view, outbox }) {
    const tapped = outbox.kept.taps.filter(tap => tap.effect.startsWith("break:")).pop();
    const courier = view.find("couriers", view.caller.courier_id);
    return tapped ? tapped.effect === "break:on" : Boolean(courier && courier.break_until);
}

/** @param {Session} session */
export function breakButton(session) {
    const path = `/v1/couriers/${session.view.caller.courier_id}/break`;
    if (isOnBreak(session)) {
        const end = { label: words.endBreak, path: `${path}/end`, body: {}, effect: "break:off" };
        return button("solid accent", session.tapping(end), icon("play"), words.endBreak);
    }
    /** @param {number} minutes */
    const choice = minutes => button("", () => {
        closeSheet();
        const body = { length: minutes * 60 };
        session.tap({ label: words.takeBreak, path: `${path}/start`, body, effect: "break:on" });
    }, words.breakOf(minutes));
    const ask = () => openSheet(words.takeBreak, element("p", "muted", words.breakHint), [15, 30, 60].map(choice));
    return button("outlined", session.isSteady ? ask : null, icon("cup"), words.takeBreak);
}

/** @param {string[]} amounts */
const sumOf = amounts => sum(amounts.map(amount => [amount, 1]));

/** @param {Session} session */
export async function showEarnings({ key, view }) {
    const reply = await call("/v1/balances", { key });
    /** @type {Tally | undefined} */
    const tally = reply.ok && reply.body.items[0] ? reply.body.items[0].tally : undefined;
    if (!tally) {
        openSheet(words.earnings, element("p", "muted", reply.ok ? words.nothingToSettle : reply.problem));
        return;
    }
    /**
     * @param {string} label
     * @param {string} amount
     */
    const line = (label, amount) => element("div", "row rule", element("span", "grow", label),
        element("strong", "figure", money(amount, view.city.currency)));
    // The ledger counts only orders that a rate has paid for, so a fleet on wages has none.
    const since = tally.orders > 0 ? words.sinceSettled(tally.orders) : words.sinceSettledUncounted;
    openSheet(words.earnings, element("p", "muted", since),
        line(words.earned, sumOf([tally.trip_pay, tally.bonuses, tally.tips, tally.corrections])),
        line(words.cashHeld, tally.cash));
}

/**
 * What the open pool pays on top for an order, if anything.
 * @param {Session} session
 * @param {Order} order
 */
export function bonusOn({ view }, order) {
    const urgent = order.escalation === "supply_measures";
    const bonus = sumOf([order.bonus, urgent ? view.city.settings.escalation_bonus : "0"]);
    return !isZero(bonus) && words.bonus(money(bonus, view.city.currency));
}
