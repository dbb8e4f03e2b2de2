// The printed board on a screen: it zooms, pans, and reports which cell was tapped or keyed.

import { Camera } from "./camera.js";
import { iconButton } from "./controls.js";
import { fill, h, parseSvg, s } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { caption } from "./marks.js";
import { _ } from "./messages.js";
import { Rulers } from "./rulers.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ZOOM_STEP = 1.5;
const FINGER_SCALE = 1.4; // Pixels to the millimetre at which a square suits a fingertip,
const CRAMPED_SCALE = 0.8; // and under which it is too small for one.

export class Board {
  /**
   * `tap(name, time)` gets a cell's name, and when it was touched: a busy phone hears of it late.
   * `describe(name)` adds to what a screen reader says of it.
   * `stroke()` may return {enter(name), end(), cancel()} to take a one-finger drag.
   */
  constructor({ tap, describe = (_cell) => "", stroke = () => null }) {
    this.tap = tap;
    this.describe = describe;
    this.cells = new Map();
    this.areas = [];
    this.at = null;
    this.picture = s("g", { class: "picture", "aria-hidden": true });
    this.captions = s("g", { class: "overlay", "aria-hidden": true });
    this.targets = s("g");
    this.overlay = s("g", { class: "overlay", "aria-hidden": true });
    this.cursor = s("polygon", { class: "cursor" });
    this.rulers = new Rulers();
    this.speech = h("p", { class: "unseen", "aria-live": "polite" });
    const label = _("Board. Arrow keys choose a square, Enter taps it, plus and minus zoom.");
    const keyed = {
      tabindex: 0,
      role: "application",
      "aria-label": label,
      onkeydown: (event) => this.key(event),
    };
    this.svg = s(
      "svg",
      keyed,
      this.picture,
      this.captions,
      this.targets,
      this.rulers.names,
      this.overlay,
      this.cursor,
      this.rulers.element,
    );
    const zoom = h(
      "div",
      { class: "zoom" },
      iconButton("plus", _("Zoom in"), () => this.camera.zoomBy(ZOOM_STEP)),
      iconButton("minus", _("Zoom out"), () => this.camera.zoomBy(1 / ZOOM_STEP)),
      iconButton("fit", _("Show the whole board"), () => this.camera.fit()),
    );
    this.element = h("div", { class: "viewport" }, this.svg, zoom, this.speech);
    this.camera = new Camera(this.svg, (...view) => this.rulers.draw(...view));
    watchGestures(this.svg, this.camera, {
      tap: (point, time) => this.withCell(point, (name) => this.choose(name, time)),
      stroke: () => {
        const taken = stroke();
        return taken && { ...taken, move: (point) => this.withCell(point, taken.enter) };
      },
    });
  }

  /** `art` is the server's {width, height, svg, cells: [{name, label, points, at}], areas, captions}. */
  show(art) {
    const json = JSON.stringify(art);
    if (json === this.showing) return; // Many of the painter's edits change nothing on the board.
    this.showing = json;
    const picture = parseSvg(art.svg);
    picture.setAttribute("width", art.width);
    picture.setAttribute("height", art.height);
    fill(this.picture, picture);
    fill(this.captions, (art.captions ?? []).map(caption));
    this.cells = new Map(art.cells.map((cell) => [cell.name, { ...cell, ...boxOf(cell.points) }]));
    this.areas = art.areas ?? [];
    const target = ({ name, points }) => s("polygon", { class: "cell", points, "data-cell": name });
    fill(this.targets, art.cells.map(target));
    this.rulers.measure([...this.cells.values()]);
    this.camera.frame(art.width, art.height);
  }

  /** The cells with these names, less any that are not on the board. */
  named(names) {
    return names.map((name) => this.cells.get(name)).filter(Boolean);
  }

  /** Bring cells into view. With `close`, also make them big enough for a finger, if need be. */
  reveal(names, close = false) {
    const points = this.named(names).flatMap((cell) => cell.points);
    this.camera.update(); // A panel may just have taken some of the board's room.
    const touch = matchMedia("(pointer: coarse)").matches || innerWidth < 800;
    const cramped = close && touch && !this.camera.chosen && this.camera.shown < CRAMPED_SCALE;
    if (points.length) this.camera.reveal(boxOf(points), cramped ? FINGER_SCALE : 0);
  }

  withCell({ x, y }, use) {
    const name = document.elementFromPoint(x, y)?.getAttribute("data-cell");
    if (name) use(name);
  }

  choose(name, time = performance.now()) {
    this.moveCursor(name);
    this.tap(name, time);
  }

  moveCursor(name) {
    this.at = name;
    this.cursor.setAttribute("points", this.cells.get(name).points);
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = this.cells.get(this.at);
    if (event.key in ARROWS) {
      const next = here ? this.neighbour(here, ...ARROWS[event.key]) : [...this.cells.values()][0];
      this.moveCursor(next.name);
      this.reveal([next.name]);
      this.speech.textContent = [next.label, this.describe(next.name)].filter(Boolean).join(". ");
    } else if (["Enter", " "].includes(event.key) && here) this.choose(here.name);
    else if (["+", "="].includes(event.key)) this.camera.zoomBy(ZOOM_STEP);
    else if (event.key === "-") this.camera.zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") this.camera.fit();
    else return;
    event.preventDefault();
  }

  /** The nearest cell that way. Among hexes, left and right keep to the numbered row. */
  neighbour(from, dx, dy) {
    const row = (cell) => cell.name.match(/\d*$/)[0];
    let [best, least] = [from, Infinity];
    for (const cell of this.cells.values()) {
      const [x, y] = [cell.cx - from.cx, cell.cy - from.cy];
      const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
      const cost = ahead + 1.5 * aside + (row(cell) === row(from) ? 0 : 1);
      if (ahead > 1 && cost < least) [best, least] = [cell, cost];
    }
    return best;
  }
}

function boxOf(points) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const middle = { cx: (left + right) / 2, cy: (top + bottom) / 2 };
  return { x: left, y: top, width: right - left, height: bottom - top, ...middle };
}
