// Runs in a page as the body of a function. Its argument names a check, and it returns that check's faults.

const isShown = node => node.checkVisibility() && node.getClientRects().length > 0;
const shown = selector => [...document.querySelectorAll(selector)].filter(isShown);
const nameOf = node => `<${node.localName} class="${node.className}">${node.textContent.slice(0, 40)}`;
const faulty = (nodes, fault) => nodes.map(node => `${nameOf(node)} ${fault}`);

function structure() {
    const { lang, dir } = document.documentElement;
    const clickable = shown("body *").filter(node => node.onclick && !node.matches(":disabled"));
    return [
        ...(lang && dir ? [] : ["the page has no language or direction"]),
        ...(document.title === "Tiffin" ? ["the page has no title of its own"] : []),
        ...(shown("main").length === 1 && shown("h1").length === 1 ? [] : ["the page needs one main and one h1"]),
        ...faulty(clickable.filter(node => !node.matches("button, a[href]") || node.tabIndex < 0), "needs a pointer"),
        ...faulty(shown("[tabindex]").filter(node => node.tabIndex > 0), "is out of the keyboard's order"),
        ...faulty(shown("dialog:not(:modal)"), "lets the focus out"),
        ...faulty(shown("dialog").filter(node => !node.contains(document.activeElement)), "lacks the focus"),
    ];
}

function layout() {
    const spills = node => node.scrollWidth > node.clientWidth + 1;
    const isBlurred = canvas => canvas.width !== Math.round(canvas.clientWidth * devicePixelRatio);
    return [
        ...(document.documentElement.scrollWidth > screen.width ? ["the page is wider than the screen"] : []),
        ...faulty(shown("button, a").filter(node => Math.min(node.offsetWidth, node.offsetHeight) < 44), "is too small"),
        ...faulty(shown(".button, .chip, .card, .banner, .bar, dialog").filter(spills), "is too narrow for its words"),
        ...faulty(shown("canvas").filter(isBlurred), "is not drawn in the screen's pixels"),
    ];
}

/** A colour as it looks over another. */
function over(colour, ground, opacity = 1) {
    const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
    return [red, green, blue].map((part, index) => part * alpha * opacity + ground[index] * (1 - alpha * opacity));
}

const opacityOf = node => (node ? getComputedStyle(node).opacity * opacityOf(node.parentElement) : 1);
const groundOf = node =>
    (node ? over(getComputedStyle(node).backgroundColor, groundOf(node.parentElement), opacityOf(node)) : [255, 255, 255]);

function luminance(colour) {
    const [red, green, blue] = colour.map(part => part / 255)
        .map(part => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG AA: 4.5 for text, and 3 for large text and for the shapes of controls. What is disabled is exempt. */
function contrast() {
    const measure = (node, colour, behind, least) => {
        const ground = groundOf(behind);
        const [dark, light] = [luminance(over(colour, ground, opacityOf(node))), luminance(ground)].sort((a, b) => a - b);
        const ratio = (light + 0.05) / (dark + 0.05);
        const isExempt = opacityOf(node) < 1 && node.closest(":disabled, [aria-disabled], .choice:has(:disabled)");
        return ratio >= least || isExempt ? [] : `${nameOf(node)} has a contrast of ${ratio.toFixed(2)}`;
    };
    const isLarge = ({ fontSize, fontWeight }) => parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
    const hasText = node => [...node.childNodes].some(child => child.nodeType === Node.TEXT_NODE && child.data.trim());
    const fields = shown("textarea, input:not([type=radio], [type=checkbox])");
    return [
        ...[...shown("body *").filter(hasText), ...fields].flatMap(node =>
            measure(node, getComputedStyle(node).color, node, isLarge(getComputedStyle(node)) ? 3 : 4.5)),
        ...fields.flatMap(node => measure(node, getComputedStyle(node, "::placeholder").color, node, 4.5)),
        ...fields.flatMap(node => measure(node, getComputedStyle(node).borderTopColor, node.parentElement, 3)),
        ...shown(".icon, [role=switch] .switch").flatMap(node =>
            measure(node, getComputedStyle(node).backgroundColor, node.parentElement, 3)),
    ];
}

function focus() {
    const control = document.activeElement;
    // A control that is not drawn itself has its label outlined.
    const outlined = opacityOf(control) > 0 ? control : control.parentElement;
    const { outlineStyle, outlineWidth } = getComputedStyle(outlined);
    const isMarked = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
    return control === document.body || isMarked ? [] : faulty([control], "does not show that it has the focus");
}

// Two frames, for the page to follow a change of size or theme.
return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))
    .then({ structure, layout, contrast, focus }[arguments[0]]);
