import { Basket } from "../ordering/basket.js";
import { menuView } from "../ordering/menu.js";
import { Panes } from "../ordering/panes.js";
import { callCity } from "../ordering/server.js";
import { keepAwake } from "../shared/device.js";
import { banner, element, emptyState, show } from "../shared/dom.js";
import { dotted } from "../shared/format.js";
import { topBar } from "../shared/frame.js";
import { barePage, languageIcon, unreachablePage } from "../shared/language_choice.js";
import { closeSheet } from "../shared/sheet.js";
import { load, save } from "../shared/storage.js";
import { guest as words, ordering } from "../shared/strings.js";
import { nextRoundCard, orderedCard, serviceButtons } from "./cards.js";
import { pairingForm } from "./pairing.js";

const isTablet = location.pathname === "/table";
const betweenLooks = 2500;

class GuestPage {
    constructor() {
        this.root = element("div", "page");
        this.header = element("header", "bar");
        this.panes = new Panes();
        this.welcome = element("main", "stack", emptyState("dining", words.welcome, words.welcomeHint));
        this.token = isTablet ? load("tablet", "") : location.hash.slice(1);
        /** @type {GuestTable | null} */
        this.table = null;
        this.menuVersion = -1;
        /** Counts requests, so that a slow answer does not replace a later one. */
        this.asked = 0;
        this.timer = 0;
        this.connected = true;
        this.justSent = false;
        this.problem = "";
        this.basket = new Basket(isTablet ? "tablet.basket" : "guest.basket", {
            post: attempt => callCity("/v1/guest/rounds", { key: this.token, ...attempt }),
            ordered: reply => {
                this.justSent = true;
                this.take(reply.body);
            },
            changed: () => {
                this.justSent = false;
                this.draw();
            },
        });
    }

    start() {
        const code = isTablet && new URLSearchParams(location.hash.slice(1)).get("code");
        if (code || (isTablet && !this.token))
            this.askToPair(code || "");
        else
            this.look();
    }

    /** @param {string} code */
    askToPair(code) {
        this.token = "";
        document.title = words.pairTitle;
        history.replaceState(null, "", location.pathname + location.search);
        this.root.replaceChildren(pairingForm(code, token => {
            this.token = token;
            save("tablet", token);
            this.look();
        }));
    }

    async look() {
        clearTimeout(this.timer);
        if (isTablet && !this.token)
            return;
        keepAwake(isTablet);
        const turn = ++this.asked;
        const seen = this.basket.kept.owner;
        const reply = await callCity(`/v1/guest${seen ? `?visit_id=${seen}` : ""}`, { key: this.token });
        if (turn !== this.asked)
            return;
        if (reply.status === 404 && reply.body.code)
            return this.end();
        if (reply.ok)
            return this.take(reply.body);
        this.connected = false;
        this.lookAgain();
        this.draw();
    }

    lookAgain() {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => document.hidden || this.look(), betweenLooks);
    }

    /** @param {GuestTable} table */
    async take(table) {
        const turn = ++this.asked;
        clearTimeout(this.timer);
        const menu = table.menu_version !== this.menuVersion && await callCity("/v1/guest/menu", { key: this.token });
        if (turn !== this.asked)
            return;
        this.connected = !menu || menu.ok;
        if (menu && menu.ok) {
            this.basket.menu = menu.body;
            this.menuVersion = table.menu_version;
        }
        if (!table.same_party)
            this.startAfresh();
        this.basket.giveTo(table.visit_id, table.same_party);
        this.table = this.menuVersion < 0 ? null : table;
        this.lookAgain();
        this.draw();
    }

    startAfresh() {
        closeSheet();
        this.panes.reset();
        this.justSent = false;
        this.problem = "";
    }

    end() {
        this.startAfresh();
        this.basket.giveTo(null, false);
        this.table = null;
        this.menuVersion = -1;
        this.connected = true;
        document.title = words.overTitle;
        if (!isTablet)
            return this.root.replaceChildren(barePage("dining", words.overTitle, words.overHint));
        save("tablet", null);
        this.askToPair("");
    }

    /** @param {string} path */
    async ask(path) {
        const reply = await callCity(`/v1/guest/${path}`,
            { key: this.token, body: { visit_id: this.basket.kept.owner } });
        this.problem = reply.ok ? "" : reply.problem;
        this.justSent = false;
        return reply.ok ? this.take(reply.body) : this.draw();
    }

    draw() {
        const { table, root, header, panes } = this;
        if (!table && !this.connected)
            show(root, unreachablePage());
        if (!table)
            return;
        document.title = dotted(table.restaurant, words.table(table.table));
        show(header, [...topBar(table.restaurant, words.table(table.table), languageIcon()).childNodes]);
        if (!table.visit_id)
            return this.welcome.isConnected || root.replaceChildren(header, this.welcome);
        if (!panes.main.isConnected)
            root.replaceChildren(header, panes.main, panes.dock);
        this.drawVisit(table);
    }

    /** @param {GuestTable} table */
    drawVisit(table) {
        const { basket, panes } = this;
        const billed = table.sums.outstanding !== null;
        show(panes.menu, menuView(basket, !billed));
        show(panes.side,
            serviceButtons(table, path => this.ask(path)),
            !this.connected && !basket.unanswered && banner("warning", "signal_off", ordering.noSignal),
            this.problem && banner("danger", "alert", this.problem),
            billed && banner("accent", "receipt", words.billed),
            this.justSent && !billed && banner("good", "check_circle", words.sent),
            !billed && !this.justSent && nextRoundCard(basket, () => basket.send({ visit_id: table.visit_id })),
            orderedCard(table, basket.menu.currency));
        panes.drawDock(basket, billed ? "" : words.review, billed ? words.seeBill : words.yourTable);
    }
}

const page = new GuestPage();
document.body.append(page.root);
page.start();
addEventListener("hashchange", () => location.reload());
addEventListener("online", () => page.look());
document.addEventListener("visibilitychange", () => document.hidden || page.look());
