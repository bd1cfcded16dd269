import { Bell, keepAwake } from "../shared/device.js";
import { banner, button, element, emptyState, icon } from "../shared/dom.js";
import { orderNumber, timeOfDay } from "../shared/format.js";
import { banners, settingsButton, topBar } from "../shared/frame.js";
import { run } from "../shared/session.js";
import { confirmSheet } from "../shared/sheet.js";
import { courier as words } from "../shared/strings.js";
import { messageCard, unreadMessages } from "./messages.js";
import { offerCard, openOffer, poolCard } from "./offers.js";
import { position } from "./position.js";
import { breakButton, isOnBreak, showEarnings } from "./rest.js";
import { sideTripCard, sideTripsOf } from "./side_trips.js";
import { showTrackerSetup } from "./tracker.js";
import { visitCards } from "./visits.js";
import { isOnShift, visitsOf } from "./work.js";

/** @typedef {import("../shared/session.js").Session} Session */

const offerBell = new Bell(4000);
const stopBell = new Bell(Infinity);
const sideTripBell = new Bell(Infinity);
const messageBell = new Bell(30000);

/**
 * @param {Session} session
 * @param {boolean} on
 */
function shiftChange({ view }, on) {
    return {
        label: on ? words.signOn : words.signOff,
        path: `/v1/couriers/${view.caller.courier_id}/shift/${on ? "start" : "end"}`,
        body: {},
        effect: on ? "shift:on" : "shift:off",
    };
}

/**
 * @param {Session} session
 * @param {boolean} onShift
 */
function shiftButton(session, onShift) {
    if (!onShift)
        return button("solid accent shift", session.tapping(shiftChange(session, true)), icon("play"), words.signOn);
    const signOff = () => session.tap(shiftChange(session, false));
    const ask = () => confirmSheet(words.signOffQuestion, words.signOffHint, words.signOff, signOff);
    return button("outlined shift", session.isSteady ? ask : null, words.signOff);
}

/**
 * Starting the shift again is what ends working by voice. The trip and the shift's end stay as they are.
 * @param {Session} session
 * @param {Courier} courier
 */
function leaveVoiceButton(session, courier) {
    const tap = { ...shiftChange(session, true), label: words.leaveVoice, body: { ends_at: courier.shift_ends_at } };
    return courier.by_voice && !session.outbox.has(tap.effect) &&
        button("outlined", session.tapping(tap), icon("signal"), words.leaveVoice);
}

/**
 * @param {Session} session
 * @param {boolean} onShift
 */
function idleState(session, onShift) {
    const { view } = session;
    const courier = view.find("couriers", view.caller.courier_id);
    const route = view.find("routes", view.caller.courier_id);
    const waitAt = route && view.find("restaurants", route.wait_at);
    if (!onShift)
        return emptyState("moon", words.offTitle, words.offHint);
    if (isOnBreak(session)) {
        const until = courier && courier.break_until;
        return emptyState("cup", words.onBreak, until ? words.breakEnds(timeOfDay(until, view.city.time_zone)) : "");
    }
    return emptyState(courier ? courier.vehicle : "bicycle", words.idleTitle,
        waitAt ? words.waitAt(waitAt.name) : words.idleHint);
}

/** @param {Session} session */
function draw(session) {
    const { view } = session;
    const courier = view.find("couriers", view.caller.courier_id);
    const onShift = isOnShift(session);
    const visits = visitsOf(session, false);
    const offer = openOffer(session);
    const messages = unreadMessages(session);
    const { first, later } = sideTripsOf(session);
    const busy = visits.length + first.length + later.length > 0;
    const resting = onShift && isOnBreak(session);
    const working = onShift || busy;
    position.reportAs(working ? session.key : "");
    keepAwake(working);
    const rung = [
        offerBell.follow(offer ? [offer.id] : []),
        messageBell.follow(messages.map(message => message.id)),
        sideTripBell.follow([...first, ...later].map(trip => trip.id)),
    ];
    if (rung.includes(true)) {
        session.unsettle();
        scrollTo(0, 0);
    }
    stopBell.follow(view.all("orders").filter(order => order.assignment === "assigned").map(order => order.id));

    return [
        topBar(courier ? courier.name : view.caller.name,
            [element("span", `lamp ${resting ? "warning" : onShift ? "good" : "neutral"}`),
                element("span", { "data-news": true },
                    resting ? words.onBreak : onShift ? words.onShift : words.offShift)],
            settingsButton(session, button("", () => showEarnings(session), icon("cash"), words.earnings),
                button("", () => showTrackerSetup(session), icon("signal"), words.tracker))),
        element("main", "stack",
            banners(session, onShift, position.problem && banner("danger", "frame", position.problem)),
            onShift && courier && leaveVoiceButton(session, courier),
            offer && offerCard(session, offer),
            messages.map(message => messageCard(session, message)),
            first.map(trip => sideTripCard(session, trip, true)),
            visitCards(session, visits, first.length > 0),
            later.map(trip => sideTripCard(session, trip, false)),
            !offer && !busy && idleState(session, onShift),
            onShift && !resting && poolCard(session),
            element("footer", "stack", onShift && breakButton(session), shiftButton(session, onShift))),
    ];
}

/**
 * Says so when an order leaves the route by no doing of the courier's.
 * @param {Session} session
 * @param {Change[]} changes
 */
function noteLostOrders({ view, outbox }, changes) {
    const after = new Map(changes.filter(change => change.table === "orders")
        .map(({ row, removed }) => [row ? row.id : removed, /** @type {Order | undefined} */ (row)]));
    for (const order of view.all("orders")) {
        const last = after.get(order.id);
        const lost = after.has(order.id) && !(last && last.courier_id === order.courier_id);
        if (lost && order.assignment === "assigned" && !outbox.has(`closed:${order.id}`) && !outbox.has("shift:off"))
            outbox.tell(words.takenAway(orderNumber(order.number)), words.takenAwayHint);
    }
}

/** Keeps the page's own files, so that it loads again without signal. */
async function keepFiles() {
    await navigator.serviceWorker.register("/courier-worker.js", { scope: "/courier" });
    const files = performance.getEntriesByType("resource").map(entry => new URL(entry.name).pathname);
    const cache = await caches.open("tiffin");
    await cache.addAll(["/courier", ...new Set(files.filter(file => file.startsWith("/web/")))]);
}

// A browser refuses this without a certificate that it trusts, and the page then works all the same.
keepFiles().catch(() => {});

run({
    name: "courier",
    title: words.title,
    admits: caller => caller.kind === "courier",
    wrongAccount: words.wrongAccount,
    takesPasswords: false,
    draw,
    beforeChange: noteLostOrders,
    onEnd: () => position.reportAs(""),
});
