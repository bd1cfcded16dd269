import { element, icon } from "../shared/dom.js";
import { toPlane } from "../shared/format.js";
import { customer as words } from "../shared/strings.js";
import { figuresOf, paintGround } from "./ground.js";

/** @typedef {import("./ground.js").Point} Point */

const margin = 64;
const closest = 1.2;
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** The restaurant, the door and the courier. It closes in as the courier does. Without streets it is a plain plan. */
export class StreetMap {
    /** @param {CustomerOrder} order */
    constructor(order) {
        this.order = order;
        this.origin = order.restaurant.location;
        /** @type {import("./ground.js").Figure[]} */
        this.ground = [];
        /** @type {Progress["courier"]} */
        this.courier = null;
        this.camera = { x: 0, y: 0, metresPerPixel: 0 };
        this.canvas = element("canvas", { role: "img", "aria-label": words.map });
        this.credit = element("p", "credit");
        this.markers = {
            restaurant: element("div", "marker warning", icon("restaurant")),
            door: element("div", "marker good", icon("door")),
            courier: element("div", { class: "marker rider accent", hidden: true }),
        };
        this.element = element("div", { class: "map bare", dir: "ltr" }, this.canvas, ...Object.values(this.markers),
            this.credit);
        new ResizeObserver(() => this.draw(true)).observe(this.element);
        darkness.addEventListener("change", () => this.draw(true));
        this.followSharpness();
    }

    /** Zooming, or a move to another screen, changes the pixels under a map of the same size. */
    followSharpness() {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
            this.draw(true);
            this.followSharpness();
        }, { once: true });
    }

    /** @param {MapCutout} cutout */
    setGround(cutout) {
        this.origin = cutout.origin;
        this.ground = figuresOf(cutout);
        this.credit.textContent = cutout.attribution;
        this.element.classList.toggle("bare", this.ground.length === 0);
        this.draw(true);
    }

    /** @param {Progress["courier"]} courier */
    setCourier(courier) {
        this.courier = courier;
        if (courier)
            this.markers.courier.replaceChildren(icon(courier.vehicle));
        this.draw(false);
    }

    /** @param {Point} point */
    toPixels({ x, y }) {
        const { camera, canvas } = this;
        return {
            x: canvas.clientWidth / 2 + (x - camera.x) / camera.metresPerPixel,
            y: canvas.clientHeight / 2 - (y - camera.y) / camera.metresPerPixel,
        };
    }

    /**
     * Moves the camera only if a place has left the view or there is much room to spare.
     * @param {Point[]} places
     * @param {boolean} anyway
     */
    frame(places, anyway) {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        const [first, last] = [places[0], places[places.length - 1]];
        const metresPerPixel = Math.max(closest,
            Math.abs(first.x - last.x) / (width - 2 * margin), Math.abs(first.y - last.y) / (height - 2 * margin));
        const inView = places.map(place => this.toPixels(place))
            .every(({ x, y }) => Math.min(x, y, width - x, height - y) > margin / 2);
        if (!anyway && inView && metresPerPixel > this.camera.metresPerPixel / 1.8)
            return false;
        this.camera = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, metresPerPixel };
        return true;
    }

    /** @param {boolean} repaint */
    draw(repaint) {
        if (this.canvas.clientWidth === 0)
            return;
        const { restaurant, dropoff } = this.order;
        const position = this.courier && this.courier.position;
        const ends = [position || restaurant.location, dropoff || restaurant.location];
        const moved = this.frame(ends.map(place => toPlane(this.origin, place)), repaint);
        if (moved)
            paintGround(this.canvas, this.ground, point => this.toPixels(point), this.camera.metresPerPixel,
                darkness.matches);
        this.markers.courier.classList.toggle("gliding", !moved);
        this.place(this.markers.restaurant, restaurant.location);
        this.place(this.markers.door, dropoff);
        this.place(this.markers.courier, position);
    }

    /**
     * @param {HTMLElement} marker
     * @param {GeoPoint | null} location
     */
    place(marker, location) {
        marker.hidden = !location;
        if (location) {
            const { x, y } = this.toPixels(toPlane(this.origin, location));
            marker.style.transform = `translate(${x}px, ${y}px)`;
        }
    }
}
