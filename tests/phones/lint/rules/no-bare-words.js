// An ESLint rule: whatever a page shows comes from its catalogue.

/** The functions that show their arguments, and the first and last of those that they show. */
const showing = {
    append: [0], askReason: [0, 0], banner: [2], barePage: [1], button: [2], chip: [2], confirmSheet: [0, 2],
    copyable: [0, 0], dotted: [0], element: [2], emptyState: [1, 2], field: [0, 0], iconButton: [1, 1], listed: [0],
    openSheet: [0], replaceChildren: [0], show: [1], sumRow: [1], tell: [0], topBar: [0],
};
const shownProperties = ["alt", "aria-label", "ariaLabel", "data-news", "innerText", "label", "news", "placeholder",
    "problem", "textContent", "title"];
const sentence = /^\p{Lu}\p{Ll}* \p{Ll}/u;

const nameOf = node => (node.type === "MemberExpression" ? node.property.name : node.name || node.value);
const textOf = node => (node.type === "TemplateElement" ? node.value.cooked : node.value);

/** Whether a node's value goes into its parent's. */
function flowsOn(node, parent) {
    if (parent.type === "BinaryExpression")
        return parent.operator === "+";
    if (parent.type === "ConditionalExpression")
        return node !== parent.test;
    return ["ArrayExpression", "LogicalExpression", "SpreadElement", "TemplateLiteral"].includes(parent.type);
}

function isShown(node) {
    const { parent } = node;
    if (flowsOn(node, parent))
        return isShown(parent);
    if (parent.type === "Property")
        return node === parent.value && shownProperties.includes(nameOf(parent.key));
    if (parent.type === "AssignmentExpression")
        return shownProperties.includes(nameOf(parent.left));
    const call = parent.type === "ArrowFunctionExpression" ? parent.parent : parent;
    if (call.type !== "CallExpression")
        return false;
    if (call !== parent)
        return ["map", "flatMap"].includes(nameOf(call.callee)) && isShown(call);
    if (call.callee.object && ["words", "common"].includes(call.callee.object.name))
        return true;
    const [first, last = Infinity] = Object.hasOwn(showing, nameOf(call.callee)) ? showing[nameOf(call.callee)] : [];
    const place = call.arguments.indexOf(node);
    return place >= first && place <= last;
}

module.exports = {
    create: context => ({
        "Literal, TemplateElement": node => {
            const text = textOf(node);
            if (typeof text === "string" && /\p{L}/u.test(text) && (sentence.test(text) || isShown(node)))
                context.report({ node, message: `"${text}" belongs in words/en.js.` });
        },
    }),
};
