import { now } from "./clock.js";

/**
 * @param {string} amount
 * @param {string} currency
 */
export function money(amount, currency) {
    const digits = (amount.split(".")[1] || "").length;
    return Number(amount).toLocaleString(undefined,
        { style: "currency", currency, minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/**
 * The city's own time of day, with the day if that is not today.
 * @param {string} time
 * @param {string} timeZone
 */
export function timeOfDay(time, timeZone) {
    const date = new Date(time);
    const today =
        date.toLocaleDateString("en", { timeZone }) === new Date(now()).toLocaleDateString("en", { timeZone });
    return date.toLocaleString(undefined,
        { timeZone, hour: "numeric", minute: "2-digit", ...(today ? {} : { day: "numeric", month: "short" }) });
}

/** @param {number} seconds */
export function countdown(seconds) {
    const whole = Math.max(0, Math.ceil(seconds));
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Metres east and north of an origin, as the engine flattens a city.
 * @param {GeoPoint} origin
 * @param {GeoPoint} point
 */
export function toPlane(origin, point) {
    const metresPerDegree = 111195.08;
    const east = (point.lon - origin.lon + 540) % 360 - 180;
    return {
        x: east * metresPerDegree * Math.cos(origin.lat * Math.PI / 180),
        y: (point.lat - origin.lat) * metresPerDegree,
    };
}

/**
 * As the crow flies.
 * @param {GeoPoint} from
 * @param {GeoPoint} to
 */
export function distance(from, to) {
    const { x, y } = toPlane(from, to);
    const metres = Math.round(Math.hypot(x, y) / 10) * 10;
    const [value, unit] = metres < 1000 ? [metres, "meter"] : [metres / 1000, "kilometer"];
    return value.toLocaleString(undefined, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(...parts) {
    return parts.filter(Boolean).join(" · ");
}

/** @param {string} phone */
export function callLink(phone) {
    return `tel:${phone.replace(/[^+\d]/g, "")}`;
}
