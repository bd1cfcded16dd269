// Amounts are decimal strings, and never pass through floating point.

/** @param {string} amount */
export const placesOf = amount => (amount.split(".")[1] || "").length;

/** @param {string} amount */
export const isZero = amount => !/[1-9]/.test(amount);

/**
 * Adds up amounts of one currency.
 * @param {[amount: string, times: number][]} terms
 */
export function sum(terms) {
    const places = Math.max(0, ...terms.map(([amount]) => placesOf(amount)));
    const minorOf = (/** @type {string} */ amount) => {
        const [whole, fraction = ""] = amount.split(".");
        return BigInt(whole + fraction.padEnd(places, "0"));
    };
    const total = terms.reduce((soFar, [amount, times]) => soFar + minorOf(amount) * BigInt(times), 0n);
    const digits = String(total < 0n ? -total : total).padStart(places + 1, "0");
    return (total < 0n ? "-" : "") + (places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`);
}
