// Rides that are no order's stop: for a stranded courier's load, or back to a restaurant.

import { button, element, icon } from "../shared/dom.js";
import { dotted, listed, orderNumber } from "../shared/format.js";
import { courier as words } from "../shared/strings.js";
import { position } from "./position.js";
import { linksTo } from "./visits.js";
import { isInBag } from "./work.js";

/** @typedef {import("../shared/session.js").Session} Session */

/**
 * Those to be made before the next stop, and those that wait until the bag is empty.
 * @param {Session} session
 */
export function sideTripsOf(session) {
    const { view, outbox } = session;
    const trips = view.all("side_trips").filter(trip => !outbox.has(`side_trip:${trip.id}`));
    const carrying = view.all("orders").some(order => order.courier_id === view.caller.courier_id &&
        isInBag(session, order) && !outbox.has(`closed:${order.id}`));
    const first = trips.filter(trip => trip.kind === "take_over" || !carrying);
    return { first, later: trips.filter(trip => !first.includes(trip)) };
}

/**
 * @param {Session} session
 * @param {SideTrip} trip
 * @param {boolean} isNext
 */
export function sideTripCard(session, trip, isNext) {
    const { view } = session;
    const returning = trip.kind === "return";
    const party = returning ? view.find("restaurants", trip.to_restaurant) : view.find("couriers", trip.from_courier);
    const orders = listed(trip.order_numbers.map(orderNumber));
    const away = position.awayFrom(trip.place, view.city);
    const task = (returning ? words.takeBack : words.takeOver)(orders);
    const hint = returning ? (isNext ? words.returnHint : words.returnLater) : words.takeOverHint;
    const finish = session.tapping({
        label: (returning ? words.returnedOrders : words.tookOver)(orders),
        path: `/v1/side-trips/${trip.id}/finish`,
        body: {},
        effect: `side_trip:${trip.id}`,
    });
    return element("section", { class: "card stack visit", "data-key": `side_trip:${trip.id}` },
        element("div", "row", element("div", "medallion accent", icon(returning ? "undo" : "swap")),
            element("div", "grow",
                element("p", { class: "eyebrow", "data-news": task }, dotted(task, away)),
                element("h2", "", party && party.name), element("p", "muted", hint))),
        isNext && linksTo(trip.place, party ? party.phone : ""),
        button(isNext ? "solid accent" : "outlined", finish, returning ? words.handedBack : words.haveLoad));
}
