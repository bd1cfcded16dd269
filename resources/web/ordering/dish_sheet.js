import { isZero } from "../shared/amounts.js";
import { banner, button, element, show } from "../shared/dom.js";
import { listed, money, number } from "../shared/format.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { ordering as words } from "../shared/strings.js";
import { priceOf } from "./amounts.js";
import { stepper } from "./basket_view.js";

/** @param {OptionGroup} group */
function howMany({ least, most }) {
    if (least === 0)
        return most === 1 ? words.optional : words.optionalUpTo(most);
    return least === most ? words.choose(least) : words.chooseRange(most, number(least));
}

/**
 * @param {OptionGroup} group
 * @param {number} index
 * @param {string} currency
 */
function groupField(group, index, currency) {
    const type = group.least === 1 && group.most === 1 ? "radio" : "checkbox";
    const inputs = group.options.map(({ name }) => element("input", { type, name: `group${index}`, value: name }));
    const chosen = () => inputs.filter(input => input.checked).map(input => input.value);
    /** @param {Event} event */
    const onchange = event => {
        for (const input of inputs) {
            if (group.most === 1)
                input.checked = input.checked && input === event.target;
            else
                input.disabled = !input.checked && chosen().length >= group.most;
        }
    };
    const field = element("fieldset", { class: "options", onchange },
        element("legend", "", element("strong", "", group.name),
            element("span", "muted small", howMany(group))),
        group.options.map(({ name, price }, place) => element("label", "choice", inputs[place],
            element("span", "grow", name),
            !isZero(price) && element("span", "amount muted", words.extra(money(price, currency))))));
    return { group, field, chosen };
}

/**
 * Asks for a dish's options, note and quantity, and puts it in the basket.
 * @param {PublicDish} dish
 * @param {import("./basket.js").Basket} basket
 */
export function openDishSheet(dish, basket) {
    const { currency } = basket.menu;
    const groups = dish.option_groups.map((group, index) => groupField(group, index, currency));
    const note = element("input", { maxlength: 200, placeholder: words.note, "aria-label": words.note });
    const foot = element("div", "row sheet-foot");
    let quantity = 1;

    /** @param {string[]} options */
    const add = options => {
        if (!sheet.open)
            return;
        closeSheet();
        basket.add({ item_id: dish.id, name: dish.name, quantity, options, note: note.value.trim() });
    };
    const draw = (step = 0) => {
        quantity += step;
        const room = basket.roomFor(dish);
        const options = groups.flatMap(({ chosen }) => chosen());
        const lacking = groups.find(({ group, chosen }) => chosen().length < group.least);
        const obstacle = room === 0 ? words.noMore : lacking && words.chooseFirst(lacking.group.name);
        show(foot,
            stepper(dish.name, quantity, quantity > 1 ? () => draw(-1) : null, quantity < room ? () => draw(1) : null),
            obstacle ? button("grow", null, obstacle) : button("solid accent grow", () => add(options),
                element("span", "", words.add),
                element("span", "amount", money(priceOf(dish, options, quantity), currency))));
    };
    const sheet = openSheet(dish.name,
        dish.description && element("p", "muted", dish.description),
        dish.allergens.length > 0 && banner("warning", "alert", words.contains(listed(dish.allergens))),
        groups.map(({ field }) => field), note, foot);
    sheet.onchange = () => draw();
    draw();
}
