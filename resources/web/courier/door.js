import { button, element } from "../shared/dom.js";
import { orderNumber } from "../shared/format.js";
import { askReason, openSheet } from "../shared/sheet.js";
import { common, courier as words } from "../shared/strings.js";
import { shrink } from "./photo.js";

/** @typedef {import("../shared/session.js").Session} Session */

/**
 * @param {Order} order
 * @param {string} route
 * @param {object} body
 */
function delivery(order, route, body) {
    const label = words.deliveredOrder(orderNumber(order.number));
    return { label, path: `/v1/orders/${order.id}/${route}`, body, effect: `closed:${order.id}` };
}

/**
 * @param {(proof: object) => Promise<void>} prove
 * @param {HTMLElement} problem
 */
function pinForm(prove, problem) {
    const pin = element("input", {
        name: "pin", class: "code", inputmode: "numeric", pattern: "[0-9]{4}", maxlength: 4,
        autocomplete: "off", required: true, autofocus: true,
    });
    const confirm = element("button", "button solid good", words.confirmPin);
    /** @param {Event} event */
    const onsubmit = async event => {
        event.preventDefault();
        confirm.disabled = true;
        await prove({ pin: pin.value });
        confirm.disabled = false;
        pin.value = "";
        pin.focus();
    };
    return element("form", { class: "stack", onsubmit },
        element("label", "field", words.pin, pin, element("span", "muted small", words.pinHint)), problem, confirm);
}

/**
 * Delivers the order, on the customer's PIN or a photo where the city asks for one.
 * @param {Session} session
 * @param {Order} order
 * @param {import("../shared/dom.js").Child} reminder
 */
export function deliver(session, order, reminder) {
    if (!session.view.city.settings.proof_of_delivery) {
        session.tap(delivery(order, "transitions", { from: "picked_up", to: "delivered" }));
        return;
    }
    const problem = element("p", { class: "problem", role: "alert" });
    /** @param {object} proof */
    const prove = async proof => {
        const refusal = await session.outbox.attempt(delivery(order, "proof", proof));
        problem.textContent = refusal;
        if (!refusal)
            sheet.close();
        else if (!sheet.open)
            session.outbox.tell(common.refused(delivery(order, "proof", proof).label), refusal);
    };
    const body = element("div", "stack", pinForm(prove, problem));
    const camera = element("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
    const photograph = button("", () => camera.click(), words.usePhoto);
    camera.onchange = async () => {
        if (!camera.files || camera.files.length === 0)
            return;
        const photo = await shrink(camera.files[0]);
        camera.value = "";
        problem.textContent = photo ? "" : words.badPhoto;
        if (!photo)
            return;
        const confirm = button("solid good", async () => {
            confirm.disabled = true;
            await prove({ photo: photo.split(",")[1] });
            confirm.disabled = false;
        }, words.confirmPhoto);
        body.replaceChildren(element("img", { class: "photo", src: photo, alt: words.photo }), problem, confirm);
        photograph.textContent = words.retake;
    };
    const sheet = openSheet(words.deliverOrder(orderNumber(order.number)), reminder, body, camera, photograph);
}

/**
 * @param {Session} session
 * @param {Order} order
 */
export function reportFailure(session, order) {
    const number = orderNumber(order.number);
    askReason(words.whyFailed(number), ["customer_absent", "wrong_address", "damaged", "other"], words.reportFailed,
        why => session.tap({
            label: words.failedOrder(number),
            path: `/v1/orders/${order.id}/transitions`,
            body: { from: "picked_up", to: "failed", ...why },
            effect: `closed:${order.id}`,
        }));
}
