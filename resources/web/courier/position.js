import { call } from "../shared/api.js";
import { distance } from "../shared/format.js";
import { courier as words } from "../shared/strings.js";

const interval = 4000;

/** Sends where the phone is. A fix that cannot be sent is dropped, since the next one is better. */
class Position {
    constructor() {
        /** @type {GeoPoint | null} */
        this.latest = null;
        this.problem = "";
        this.key = "";
        this.timer = 0;
        this.busy = false;
    }

    /**
     * How far away a place is, in words. Empty while either is unknown.
     * @param {GeoPoint | null | undefined} place
     * @param {City} city
     */
    awayFrom(place, city) {
        return place && this.latest ? words.away(distance(this.latest, place, city.country)) : "";
    }

    /** @param {string} key Empty stops it. */
    reportAs(key) {
        if (key === this.key)
            return;
        this.key = key;
        this.latest = null;
        this.problem = key && !isSecureContext ? words.locationInsecure : "";
        clearInterval(this.timer);
        if (key && isSecureContext) {
            this.timer = setInterval(() => this.report(), interval);
            this.report();
        }
    }

    // Asked for each time, since a watch says nothing while the courier stands still.
    report() {
        if (this.busy)
            return;
        this.busy = true;
        navigator.geolocation.getCurrentPosition(({ coords }) => {
            this.busy = false;
            if (!this.key)
                return;
            this.problem = "";
            this.latest = { lat: coords.latitude, lon: coords.longitude };
            const heading = Number.isFinite(coords.heading) ? coords.heading : null;
            call("/v1/my-position", { key: this.key, body: { ...this.latest, speed: coords.speed, heading } });
        }, error => {
            this.busy = false;
            if (this.key)
                this.problem = error.code === error.PERMISSION_DENIED ? words.locationDenied : words.locationLost;
        }, { enableHighAccuracy: true, maximumAge: interval / 2, timeout: 20000 });
    }
}

export const position = new Position();
