import { call } from "../shared/api.js";

/**
 * Calls a route that needs no key, in the city that the page's own address names.
 * @param {string} path
 * @param {{key?: string, body?: object, requestId?: string}} options
 */
export function callCity(path, options = {}) {
    const city = new URLSearchParams(location.search).get("city");
    return call(city ? `${path}${path.includes("?") ? "&" : "?"}city=${encodeURIComponent(city)}` : path, options);
}
