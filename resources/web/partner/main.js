import { now, secondsUntil } from "../shared/clock.js";
import { Bell, keepAwake, ring } from "../shared/device.js";
import { banner, button, element, icon } from "../shared/dom.js";
import { number, orderNumber, timeOfDay } from "../shared/format.js";
import { banners, settingsButton, topBar } from "../shared/frame.js";
import { run } from "../shared/session.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { partner as words } from "../shared/strings.js";
import { menuPanel } from "./menu.js";
import { orderBoard, ordersOf } from "./orders.js";
import { busyBanner, busyButton } from "./pace.js";

/** @typedef {import("../shared/session.js").Session} Session */

const newOrderBell = new Bell(15000);
const arrivalBell = new Bell(Infinity);
let showsMenu = false;

/** @param {number} minutes */
const lengthOf = minutes => (minutes < 60 ? words.minutes(minutes) : words.hours(minutes / 60));

/**
 * @param {Session} session
 * @param {number} minutes Zero takes orders again.
 */
function pause(session, minutes) {
    closeSheet();
    session.tap({
        label: minutes > 0 ? words.tapped(words.pause, lengthOf(minutes)) : words.resume,
        path: `/v1/restaurants/${session.view.caller.restaurant_id}/pause`,
        body: { until: minutes > 0 ? new Date(now() + minutes * 60000).toISOString() : null },
        effect: "pause",
    });
}

/** @param {Session} session */
function pauseButton(session) {
    const ask = () => openSheet(words.pauseQuestion,
        [15, 30, 60, 120, 720].map(minutes => button("", () => pause(session, minutes), lengthOf(minutes))),
        busyButton(session));
    return button("small pause", ask, icon("pause"), element("span", "", words.pause));
}

/**
 * @param {Session} session
 * @param {number} unanswered
 */
function tabs(session, unanswered) {
    /**
     * @param {boolean} menu
     * @param {import("../shared/dom.js").Child[]} children
     */
    const tab = (menu, ...children) => element("button", {
        class: "button",
        "aria-current": showsMenu === menu && "page",
        onclick: () => {
            showsMenu = menu;
            session.draw();
        },
    }, ...children);
    return element("nav", "halves tabs",
        tab(false, icon("receipt"), words.orders, unanswered > 0 && element("span", "count", number(unanswered))),
        tab(true, icon("restaurant"), words.menu));
}

/** @param {Session} session */
function draw(session) {
    const { view } = session;
    const restaurant = view.find("restaurants", view.caller.restaurant_id);
    if (!restaurant)
        return null;
    const orders = ordersOf(session);
    const unanswered = orders.filter(order => order.status === "placed");
    const pausedUntil = restaurant.paused_until &&
        secondsUntil(restaurant.paused_until) > 0 ? restaurant.paused_until : "";
    const mayPause = view.caller.kind !== "waiter";
    const reviews = restaurant.rating_count;
    keepAwake(true);
    newOrderBell.follow(unanswered.filter(order => secondsUntil(order.start_at) <= 0).map(order => order.id));
    if (arrivalBell.follow(orders.map(order => order.id)))
        session.unsettle();

    return [
        topBar(restaurant.name,
            reviews > 0
                ? [icon("star"), words.rating(reviews, number(restaurant.rating_sum / reviews, 1))] : view.city.name,
            mayPause && !pausedUntil && pauseButton(session), settingsButton(session)),
        element("main", "stack",
            tabs(session, unanswered.length),
            unanswered.map(order =>
                element("span", { hidden: true, "data-news": words.newOrder(orderNumber(order.number)) })),
            banners(session, true, pausedUntil && banner("warning", "pause",
                words.pausedUntil(timeOfDay(pausedUntil, view.city.time_zone)),
                mayPause && button("small", () => pause(session, 0), words.resume))),
            busyBanner(session, restaurant, mayPause),
            showsMenu ? menuPanel(session) : orderBoard(session, orders)),
    ];
}

/**
 * An order that someone else cancels must not just leave the board, or the kitchen would cook on.
 * @param {Session} session
 * @param {Change[]} changes
 */
function noteCancellations(session, changes) {
    const ofOrders = changes.filter(change => change.table === "orders");
    for (const order of ordersOf(session).filter(({ id }) => ofOrders.some(change => change.removed === id))) {
        const last = ofOrders.map(({ row }) => /** @type {Order | undefined} */ (row))
            .find(row => row && row.id === order.id);
        if (last && last.status === "cancelled") {
            session.outbox.tell(words.cancelled(orderNumber(order.number)), words.doNotMake);
            ring();
        } else if (!last && order.status !== "ready") {
            session.outbox.tell(words.vanished(orderNumber(order.number)), words.askOffice);
        }
    }
}

run({
    name: "partner",
    title: words.title,
    admits: caller => caller.restaurant_id !== null,
    wrongAccount: words.wrongAccount,
    takesPasswords: true,
    draw,
    beforeChange: noteCancellations,
});
