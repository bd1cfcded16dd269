import { Basket } from "../ordering/basket.js";
import { menuView } from "../ordering/menu.js";
import { Panes } from "../ordering/panes.js";
import { callCity } from "../ordering/server.js";
import { element, iconButton, show } from "../shared/dom.js";
import { dotted } from "../shared/format.js";
import { topBar } from "../shared/frame.js";
import { barePage, languageIcon, unreachablePage } from "../shared/language_choice.js";
import { closeSheet } from "../shared/sheet.js";
import { storefront as words } from "../shared/strings.js";
import { Checkout } from "./checkout.js";
import { deliveryTerms, Shops, standing } from "./shops.js";
import { Where } from "./where.js";

const betweenLooks = 30000;

/** The list of restaurants, or the one whose id follows the `#`. */
class Storefront {
    constructor() {
        this.root = element("div", "page");
        this.header = element("header", "bar");
        this.panes = new Panes();
        this.where = new Where(() => this.load());
        /** @type {Shops} */
        this.shops = new Shops(this.where, reply => this.showShops(reply));
        this.basket = new Basket("storefront.basket", {
            post: attempt => callCity("/v1/storefront/orders", attempt),
            ordered: reply => location.assign(reply.body.tracking_path),
            changed: () => (this.basket.problem ? this.load() : this.draw()),
        });
        this.checkout = new Checkout(this.basket, this.where);
        this.panes.side.append(this.checkout.lines, this.checkout.form);
        this.asked = 0;
        this.timer = 0;
    }

    get restaurantId() {
        // An order that awaits its answer keeps the page at its restaurant.
        return this.basket.isSent ? this.basket.kept.owner : Number(location.hash.slice(1)) || null;
    }

    navigate() {
        closeSheet();
        this.panes.reset();
        this.load();
    }

    async load() {
        const turn = ++this.asked;
        const id = this.restaurantId;
        clearTimeout(this.timer);
        this.draw();
        if (!id)
            return this.shops.load();
        const near = this.where.place && this.where.place.location;
        const [listing, menu] = await Promise.all([
            callCity("/v1/storefront/restaurants", { body: { near, restaurant_id: id } }),
            callCity(`/v1/storefront/restaurants/${id}/menu`),
        ]);
        if (turn !== this.asked)
            return;
        const found = listing.ok && menu.ok && listing.body.restaurants.length > 0;
        this.timer = setTimeout(() => this.load(), found ? betweenLooks : 3000);
        if (found)
            this.showRestaurant(listing.body, menu.body);
        else if (menu.status === 404 && !this.basket.isSent)
            location.replace("#");
        else if (!this.root.hasChildNodes())
            this.showUnreachable();
    }

    showUnreachable() {
        show(this.root, unreachablePage());
    }

    /** @param {import("../shared/api.js").Reply} reply */
    showShops(reply) {
        const { root, header, shops } = this;
        if (this.restaurantId)
            return;
        if (reply.status === 404) {
            document.title = words.closedTitle;
            return root.replaceChildren(barePage("restaurant", words.closedTitle, words.closedHint));
        }
        if (!reply.ok)
            return shops.main.isConnected || this.showUnreachable();
        document.title = words.title(reply.body.city);
        show(header, [...topBar(document.title, words.payInCash, languageIcon()).childNodes]);
        if (!shops.main.isConnected) {
            shops.whereCard.append(this.where.element);
            root.replaceChildren(header, shops.main);
        }
    }

    /**
     * @param {Listing} listing
     * @param {PublicMenu} menu
     */
    showRestaurant(listing, menu) {
        const { basket, checkout, panes, header } = this;
        const [{ id, name, cuisine, address }] = listing.restaurants;
        basket.menu = menu;
        basket.giveTo(id, id === basket.kept.owner);
        checkout.listing = listing;
        document.title = name;
        const bar = topBar(name, element("span", "clipped", dotted(cuisine, address)));
        show(header, iconButton("arrow_left", words.back, () => location.assign("#")), bar.children[1], languageIcon());
        if (!panes.main.isConnected) {
            checkout.whereSlot.append(this.where.element);
            this.root.replaceChildren(header, panes.main, panes.dock);
        }
        this.draw();
    }

    draw() {
        const { basket, checkout, panes } = this;
        const { listing } = checkout;
        if (!listing || !panes.main.isConnected)
            return;
        const [restaurant] = listing.restaurants;
        show(panes.menu,
            element("div", { class: "terms", "data-key": "terms" }, standing(restaurant, listing),
                deliveryTerms(listing, this.where)),
            menuView(basket, restaurant.open));
        checkout.draw();
        panes.drawDock(basket, words.checkOut, "");
    }
}

const page = new Storefront();
document.body.append(page.root);
page.load();
addEventListener("hashchange", () => page.navigate());
addEventListener("online", () => page.load());
