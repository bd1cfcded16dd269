// What a device remembers across reloads. A browser may forbid that, or be out of room.

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
    try {
        const text = localStorage.getItem(`tiffin.${name}`);
        return text === null ? fallback : JSON.parse(text);
    } catch (error) {
        return fallback;
    }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @returns Whether it was kept.
 */
export function save(name, value) {
    try {
        if (value === null)
            localStorage.removeItem(`tiffin.${name}`);
        else
            localStorage.setItem(`tiffin.${name}`, JSON.stringify(value));
        return true;
    } catch (error) {
        return false;
    }
}
