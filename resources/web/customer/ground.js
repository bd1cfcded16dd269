// Paints a cut-out of the city's map in the console's colours.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{feature: string, name: string, runs: Point[][]}} Figure */

/** @type {Record<string, Record<string, string>>} */
const palettes = {
    light: {
        land: "#f0eee9", water: "#b7d7ea", stream: "#b7d7ea", park: "#d3e6c9", building: "#e4e0d7", casing: "#d6d1c7",
        path: "#dcd7cb", service: "#faf9f6", road: "#ffffff", primary: "#fdf3d8", motorway: "#fae5ba", name: "#62666e",
    },
    dark: {
        land: "#171b22", water: "#122e45", stream: "#122e45", park: "#182b24", building: "#20262f", casing: "#12151b",
        path: "#272f37", service: "#262c36", road: "#343b47", primary: "#444a56", motorway: "#4d5058", name: "#98a2b2",
    },
};

/** @type {Record<string, number | undefined>} Pixels at 4 metres to the pixel. The rest are areas. */
const widths = {
    stream: 2, path: 0.6, service: 1.3, residential: 2.9, tertiary: 3.8, secondary: 4.6, primary: 5.4, motorway: 5.4,
};

/**
 * @param {MapCutout} cutout
 * @returns {Figure[]}
 */
export function figuresOf(cutout) {
    return cutout.figures.map(figure => ({
        ...figure,
        runs: figure.runs.map(run => {
            const points = [{ x: run[0], y: run[1] }];
            for (let index = 2; index < run.length; index += 2) {
                const last = points[points.length - 1];
                points.push({ x: last.x + run[index], y: last.y + run[index + 1] });
            }
            return points;
        }),
    }));
}

/**
 * The longest stretch of a line that is straight enough to write along.
 * @param {Point[]} line
 */
function straightestPart(line) {
    let best = { from: line[0], to: line[0], length: 0 };
    for (let start = 0, end = 1, walked = 0; end < line.length; ++end) {
        walked += Math.hypot(line[end].x - line[end - 1].x, line[end].y - line[end - 1].y);
        const length = Math.hypot(line[end].x - line[start].x, line[end].y - line[start].y);
        if (walked > length * 1.01)
            [start, walked] = [end, 0];
        else if (length > best.length)
            best = { from: line[start], to: line[end], length };
    }
    return best;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure[]} figures In pixels.
 * @param {Record<string, string>} colours
 */
function paintNames(context, figures, colours) {
    Object.assign(context, {
        font: "500 11px Inter, system-ui, sans-serif", textAlign: "center", textBaseline: "middle",
        fillStyle: colours.name, strokeStyle: colours.land, lineWidth: 3,
    });
    const { clientWidth, clientHeight } = context.canvas;
    const written = new Set();
    /** @type {Point[]} */
    const taken = [];
    for (const { name, runs } of figures.filter(figure => figure.name).reverse()) {
        const { from, to, length } = straightestPart(runs[0]);
        const width = context.measureText(name).width;
        if (written.has(name) || length < width * 0.6)
            continue;
        const angle = Math.atan((to.y - from.y) / (to.x - from.x));
        const spots = [-0.5, -0.25, 0, 0.25, 0.5].map(part => ({
            x: (from.x + to.x) / 2 + Math.cos(angle) * width * part,
            y: (from.y + to.y) / 2 + Math.sin(angle) * width * part,
        }));
        if (spots.some(({ x, y }) => x < 6 || y < 6 || x > clientWidth - 6 || y > clientHeight - 6 ||
            taken.some(other => Math.hypot(other.x - x, other.y - y) < 30)))
            continue;
        written.add(name);
        taken.push(...spots);
        context.save();
        context.translate(spots[2].x, spots[2].y);
        context.rotate(angle);
        context.strokeText(name, 0, 0);
        context.fillText(name, 0, 0);
        context.restore();
    }
}

/** @param {Figure} figure */
function outlineOf({ runs }) {
    const outline = new Path2D();
    runs.forEach(run => run.forEach(({ x, y }, index) => index > 0 ? outline.lineTo(x, y) : outline.moveTo(x, y)));
    return outline;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Figure[]} ground In metres.
 * @param {(point: Point) => Point} toPixels
 * @param {number} metresPerPixel
 * @param {boolean} dark
 */
export function paintGround(canvas, ground, toPixels, metresPerPixel, dark) {
    const colours = palettes[dark ? "dark" : "light"];
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { fillStyle: colours.land, lineCap: "round", lineJoin: "round" });
    context.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);

    const figures = ground.map(figure => ({ ...figure, runs: figure.runs.map(run => run.map(toPixels)) }));
    for (const area of figures.filter(({ feature }) => !widths[feature])) {
        context.fillStyle = colours[area.feature];
        context.fill(outlineOf(area), "evenodd");
    }
    const lines = figures.filter(({ feature }) => widths[feature]).map(line => ({ ...line, outline: outlineOf(line) }));
    for (const casing of [true, false]) {
        for (const { feature, outline } of lines) {
            const width = Number(widths[feature]);
            if (casing && width <= 2)
                continue;
            context.lineWidth = Math.max(0.7, width * (4 / metresPerPixel) ** 0.72) + (casing ? 1.4 : 0);
            context.strokeStyle = casing ? colours.casing : colours[feature] || colours.road;
            context.stroke(outline);
        }
    }
    paintNames(context, figures, colours);
}
