// A page is drawn again on every change, and a browser forgets the focus when its control goes or is disabled.

/** @type {HTMLElement[]} The control that had the focus last, and all that it was in. */
let trail = [];

/** @param {HTMLElement} node */
const isShown = node => node.isConnected && node.getClientRects().length > 0;

/** @param {HTMLElement} node */
const isUsable = node => isShown(node) && !node.matches(":disabled");

/** A disabled control is waited for. One that has gone leaves the focus to what was around it. */
function restore() {
    const { activeElement, body } = document;
    const isHeld = activeElement instanceof HTMLElement && activeElement !== body && isShown(activeElement);
    if (isHeld || trail.length === 0)
        return;
    const heir = trail.find(isShown) || document.querySelector("main");
    if (!heir || !isUsable(heir))
        return;
    if (heir.tabIndex < 0)
        heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
}

export function keepFocus() {
    addEventListener("focusin", event => {
        trail = event.composedPath().flatMap(node =>
            (node instanceof HTMLElement && !node.matches("html, body, .page") ? node : []));
    });
    // Someone who leaves a control that is still there, as by closing a phone's keyboard, means to.
    addEventListener("focusout", () => {
        const left = trail;
        setTimeout(() => {
            if (trail === left && left.length > 0 && document.activeElement !== left[0] && isUsable(left[0]))
                trail = [];
        });
    });
    new MutationObserver(restore).observe(document.body,
        { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "class"] });
}
