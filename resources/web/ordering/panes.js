import { button, element, icon, show } from "../shared/dom.js";
import { dotted, money, number } from "../shared/format.js";
import { ordering as words } from "../shared/strings.js";

/** The menu and what is beside it. A phone shows one at a time, with a dock at its foot to change over. */
export class Panes {
    constructor() {
        this.menu = element("div", { class: "stack menu-pane", tabindex: -1 });
        this.side = element("div", { class: "stack side-pane", tabindex: -1 });
        this.dock = element("div", "dock");
        this.main = element("main", "panes", this.menu, this.side);
        this.menuScroll = 0;
    }

    get showsSide() {
        return this.main.classList.contains("at-side");
    }

    /** @param {boolean} side */
    turn(side) {
        if (side === this.showsSide)
            return;
        if (side)
            this.menuScroll = scrollY;
        this.main.classList.toggle("at-side", side);
        scrollTo(0, side ? 0 : this.menuScroll);
    }

    /**
     * @param {import("./basket.js").Basket} basket
     * @param {string} toBasket The button's words while there is something to order. Empty if nothing can be.
     * @param {string} otherwise Empty hides it.
     */
    drawDock(basket, toBasket, otherwise) {
        const turn = () => {
            this.turn(!this.showsSide);
            this.drawDock(basket, toBasket, otherwise);
            (this.showsSide ? this.side : this.menu).focus({ preventScroll: true });
        };
        if (this.showsSide)
            show(this.dock, button("", turn, icon("arrow_left"), words.menu));
        else if (!toBasket || basket.lines.length === 0)
            show(this.dock, otherwise && button("", turn, icon("dining"), otherwise));
        else
            show(this.dock, button("solid accent", turn,
                dotted(toBasket, number(basket.portions()), money(basket.price(), basket.menu.currency))));
    }

    reset() {
        this.turn(false);
        scrollTo(0, 0);
    }
}
