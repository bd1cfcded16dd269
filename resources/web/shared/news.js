// Tells a screen reader of changes. A live region that comes with its words already in it is often not read, so
// whatever is worth saying has `data-news`, and one region that stays says it: the value, or else the text.

/** @type {WeakMap<Element, HTMLElement>} */
const regions = new WeakMap();

/**
 * A dialog needs its own, since the page behind it is inert.
 * @param {Element} host
 */
function regionIn(host) {
    let region = regions.get(host);
    if (!region) {
        region = document.createElement("div");
        region.setAttribute("aria-live", "polite");
        // In a shadow, so that copying the page does not copy it.
        const holder = Object.assign(document.createElement("div"), { className: "announcer" });
        holder.attachShadow({ mode: "open" }).append(region);
        host.append(holder);
        regions.set(host, region);
    }
    return region;
}

export function announceNews() {
    /** @type {string[] | null} None until the page has something to show, which is then no news. */
    let known = null;
    new MutationObserver(() => {
        const region = regionIn(document.querySelector("dialog[open]") || document.body);
        const present = [...document.querySelectorAll("[data-news]")].map(node =>
            node.getAttribute("data-news") || /** @type {HTMLElement} */ (node).innerText);
        const fresh = present.filter(text => text && known && !known.includes(text));
        if (fresh.length > 0)
            region.textContent = fresh.join("\n");
        known = known || document.querySelector("main") ? present : null;
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-news"] });
}
