// The server's time. A phone's own may be minutes out, and an offer lasts 30 seconds.

import { load, save } from "./storage.js";

let offset = load("clock", 0);

/** @param {string} serverTime */
export function setClock(serverTime) {
    offset = Date.parse(serverTime) - Date.now();
    if (Math.abs(load("clock", 0) - offset) > 1000)
        save("clock", offset);
}

export function now() {
    return Date.now() + offset;
}

/** @param {string} time */
export function secondsUntil(time) {
    return (Date.parse(time) - now()) / 1000;
}

/** @param {string} time */
export function minutesUntil(time) {
    return Math.round(secondsUntil(time) / 60);
}
