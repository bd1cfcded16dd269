import { button, chip, element, emptyState, icon } from "../shared/dom.js";
import { dotted, listed, money, number } from "../shared/format.js";
import { ordering as words } from "../shared/strings.js";
import { openDishSheet } from "./dish_sheet.js";

/** @typedef {import("./basket.js").Basket} Basket */

const fewLeft = 5;

/**
 * @param {PublicDish} dish
 * @param {number} count
 */
function chosenBadge(dish, count) {
    const label = words.inBasket(count);
    return element("span",
        { class: "badge chosen-count figure", role: "img", "aria-label": label, "data-news": dotted(dish.name, label) },
        number(count));
}

/** @param {number} index */
function goToCategory(index) {
    const section = /** @type {HTMLElement} */ (document.querySelectorAll(".category")[index]);
    section.focus({ preventScroll: true });
    section.scrollIntoView();
}

/**
 * @param {PublicDish} dish
 * @param {Basket} basket
 * @param {boolean} open
 */
function dishCard(dish, basket, open) {
    const chosen = basket.portions(dish.id);
    const orderable = open && dish.available && !basket.isSent;
    return element("button", {
        type: "button",
        class: `card dish ${dish.available ? "" : "gone"}`,
        "data-key": String(dish.id),
        disabled: !orderable,
        onclick: () => openDishSheet(dish, basket),
    },
    element("span", "grow",
        element("strong", "", dish.name),
        dish.description && element("span", "muted small", dish.description),
        dish.allergens.length > 0 && element("span", "allergens small", words.contains(listed(dish.allergens))),
        element("span", "row",
            element("span", "amount", money(dish.price, basket.menu.currency)),
            !dish.available && chip("neutral", "slash", words.soldOut),
            dish.available && dish.most <= fewLeft && chip("warning", "hourglass", words.left(dish.most)))),
    chosen > 0 ? chosenBadge(dish, chosen) : orderable && element("span", "badge", icon("plus")));
}

/**
 * The basket's menu by category, under a strip that jumps to each.
 * @param {Basket} basket
 * @param {boolean} open Whether dishes can be chosen.
 */
export function menuView(basket, open) {
    const { dishes, tax_included } = basket.menu;
    if (dishes.length === 0)
        return [emptyState("restaurant", words.noDishes, words.noDishesHint)];
    const categories = [...new Set(dishes.map(dish => dish.category))];
    const titleOf = (/** @type {string} */ category) =>
        category || (categories.length > 1 ? words.otherDishes : words.menu);
    return [
        categories.length > 1 && element("nav", { class: "categories", "aria-label": words.categories },
            categories.map((category, index) => button("small", () => goToCategory(index), titleOf(category)))),
        ...categories.map(category => element("section",
            { class: "category", tabindex: -1, "aria-label": titleOf(category), "data-key": `category ${category}` },
            element("h2", "", titleOf(category)),
            element("div", "tiles",
                dishes.filter(dish => dish.category === category).map(dish => dishCard(dish, basket, open))))),
        element("p", "muted small footnote", !tax_included && `${words.taxAdded} `, words.allergyHint),
    ];
}
