import { call, newRequestId } from "../shared/api.js";
import { button, element } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { courier as words } from "../shared/strings.js";

/**
 * @param {string} label
 * @param {string} value
 */
function copyable(label, value) {
    const copy = button("small outlined", async () => {
        await navigator.clipboard.writeText(value);
        copy.textContent = words.copied;
        copy.dataset.news = words.copied;
    }, words.copy);
    return element("div", "row setting",
        element("div", "grow", element("p", "eyebrow", label), element("code", { dir: "ltr" }, value)),
        navigator.clipboard && copy);
}

/** @param {import("../shared/session.js").Session} session */
export function showTrackerSetup({ view, key }) {
    const courier = view.find("couriers", view.caller.courier_id);
    const hasOne = courier && courier.tracker_set_at;
    const problem = element("p", { class: "problem", role: "alert" });
    const make = button("solid accent", async () => {
        make.disabled = true;
        const reply = await call(`/v1/couriers/${view.caller.courier_id}/tracker`,
            { key, body: {}, requestId: newRequestId() });
        make.disabled = false;
        if (reply.ok)
            device.replaceChildren(copyable(words.trackerId, reply.body.device_id),
                element("p", "muted small", words.trackerIdHint));
        else
            problem.textContent = reply.problem;
    }, hasOne ? words.replaceTrackerId : words.makeTrackerId);
    const device =
        element("div", "stack", hasOne && element("p", "muted small", words.replaceTrackerHint), problem, make);
    openSheet(words.tracker, element("p", "muted", words.trackerWhy),
        element("ol", "steps", words.trackerSteps.map(step => element("li", "", step))),
        copyable(words.trackerAddress, `${location.origin}/v1/positions`), device);
}
