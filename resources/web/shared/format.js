import { placesOf } from "./amounts.js";
import { now, secondsUntil } from "./clock.js";
import { spoken } from "./language.js";
import { isolated } from "./script.js";
import { common } from "./strings.js";

const countriesOfMiles = ["US", "GB", "LR", "MM"];

/**
 * @param {number} value
 * @param {number} places
 */
export function number(value, places = 0) {
    return value.toLocaleString(spoken.locale, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/**
 * @param {string} amount
 * @param {string} currency
 */
export function money(amount, currency) {
    const places = placesOf(amount);
    const format = new Intl.NumberFormat(spoken.locale,
        { style: "currency", currency, minimumFractionDigits: places, maximumFractionDigits: places });
    // A string is formatted digit for digit.
    return format.format(/** @type {any} */ (amount));
}

/**
 * In the digits of its ticket and its bag, whatever the language.
 * @param {number} order
 */
export function orderNumber(order) {
    return isolated(`#${order}`);
}

/**
 * The city's own time of day, with the day if that is not today.
 * @param {string} time
 * @param {string} timeZone
 * @param {boolean} tonight The small hours count as today, as for a closing time.
 */
export function timeOfDay(time, timeZone, tonight = false) {
    const date = new Date(time);
    const today = (tonight && secondsUntil(time) < 20 * 3600) ||
        date.toLocaleDateString("en", { timeZone }) === new Date(now()).toLocaleDateString("en", { timeZone });
    return date.toLocaleString(spoken.locale,
        { timeZone, hour: "numeric", minute: "2-digit", ...(today ? {} : { day: "numeric", month: "short" }) });
}

/** @param {number} seconds */
export function countdown(seconds) {
    const whole = Math.max(0, Math.ceil(seconds));
    return `${number(Math.floor(whole / 60))}:${number(whole % 60).padStart(2, number(0))}`;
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
 * As the crow flies. It is in miles if the city's country or the reader's goes by them.
 * @param {GeoPoint} from
 * @param {GeoPoint} to
 * @param {string} country The city's.
 */
export function distance(from, to, country) {
    const { x, y } = toPlane(from, to);
    const inMiles = countriesOfMiles.some(code => code === country || code === new Intl.Locale(spoken.locale).region);
    const { small, large, metres, each, most } = inMiles
        ? { small: "foot", large: "mile", metres: 0.3048, each: 5280, most: 528 }
        : { small: "meter", large: "kilometer", metres: 1, each: 1000, most: 1000 };
    const count = Math.round(Math.hypot(x, y) / metres / 10) * 10;
    const [value, unit] = count < most ? [count, small] : [count / each, large];
    return value.toLocaleString(spoken.locale, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(...parts) {
    return parts.flatMap(part => (part ? isolated(part) : [])).join(common.dot);
}

/** @param {string[]} items */
export function listed(items) {
    return items.map(isolated).join(common.comma);
}

/** @param {string} phone */
export function callLink(phone) {
    return `tel:${phone.replace(/[^+\d]/g, "")}`;
}
