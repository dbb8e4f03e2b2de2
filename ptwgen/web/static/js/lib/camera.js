// Which part of a picture an <svg> shows. `scale` is pixels to the millimetre.

const MARGIN = 20; // Pixels round the picture.
const BUTTONS = 48; // Pixels at the right that the whole picture leaves to the zoom buttons.
const SLACK = 56; // Pixels that an edge may be pulled in, to get it out from under the buttons.
const MAX_SCALE = 4.5;

export class Camera {
  /** `moved(left, top, scale)` is told of each new view. */
  constructor(svg, moved) {
    this.svg = svg;
    this.moved = moved;
    this.subject = null; // The box to keep in view if the screen changes size.
    this.box = ""; // The viewBox.
    this.width = this.height = 1;
    this.x = this.y = 0; // The point at the middle of the screen.
    this.scale = 0; // Too small, so that it starts by fitting.
    this.floor = 0; // While it is set, the picture does not shrink to fit.
    this.chosen = false; // Whether the player has set the zoom, which then stays as it is.
    new ResizeObserver(() => {
      this.update();
      if (this.subject) this.reveal(this.subject);
    }).observe(svg.parentElement);
  }

  frame(width, height) {
    // A picture that grows brings other cells under the finger: see taps.js.
    if (width !== this.width || height !== this.height) this.svg.dataset.for = `${width} ${height}`;
    Object.assign(this, { width, height, box: "" });
    this.update();
  }

  /** Keep the picture's size while a panel takes some of its room. */
  holdScale(holding) {
    if (holding !== this.holding) this.floor = holding ? (this.shown ?? 0) : 0;
    this.holding = holding;
  }

  fit() {
    Object.assign(this, { scale: 0, floor: 0, subject: null, chosen: true });
    this.update();
  }

  panBy(dx, dy) {
    this.subject = null;
    this.x -= dx / this.shown;
    this.y -= dy / this.shown;
    this.update();
  }

  /** Zoom about a point on the screen, or else about the middle. */
  zoomBy(factor, about) {
    Object.assign(this, { floor: 0, subject: null, chosen: true });
    const screen = this.svg.getBoundingClientRect();
    const dx = about ? about.x - (screen.left + screen.width / 2) : 0;
    const dy = about ? about.y - (screen.top + screen.height / 2) : 0;
    this.scale = Math.min(MAX_SCALE, this.shown * factor);
    this.x += dx / this.shown - dx / this.scale;
    this.y += dy / this.shown - dy / this.scale;
    this.update();
  }

  /** Move as little as will bring a box into view, zooming in to `least` if need be. */
  reveal(box, least = 0) {
    if (!this.shown) return;
    const { x, y, width, height } = (this.subject = box);
    if (least > this.shown)
      Object.assign(this, { scale: least, x: x + width / 2, y: y + height / 2 });
    const scale = Math.max(this.scale, this.shown);
    const before = this.box;
    const screen = this.svg.getBoundingClientRect();
    const within = (at, start, length, room) =>
      length > room ? start + length / 2 : clamp(at, start + length - room / 2, start + room / 2);
    this.x = within(this.x, x, width, (screen.width - 2 * MARGIN) / scale);
    this.y = within(this.y, y, height, (screen.height - 2 * MARGIN) / scale);
    this.update();
    // Other cells have come under the finger: see taps.js.
    if (this.box !== before) this.svg.dataset.for = this.box;
  }

  update() {
    const screen = this.svg.getBoundingClientRect();
    if (!screen.width || !screen.height) return;
    const whole = Math.max(
      0.01,
      Math.min(
        (screen.width - MARGIN - BUTTONS) / this.width,
        (screen.height - 2 * MARGIN) / this.height,
      ),
    );
    this.scale = Math.max(this.scale, this.floor);
    if (this.scale <= whole + 1e-6) this.scale = 0;
    const before = this.shown;
    this.shown = this.scale || Math.min(whole, MAX_SCALE);
    const [across, down] = [screen.width / this.shown, screen.height / this.shown];
    const slack = (this.subject ? MARGIN : SLACK) / this.shown;
    const clear = Math.max(this.width / 2, this.width + BUTTONS / this.shown - across / 2);
    this.x = this.scale ? keptOn(this.x, this.width, across, slack) : clear;
    this.y = this.scale ? keptOn(this.y, this.height, down, slack) : this.height / 2;
    const [left, top] = [this.x - across / 2, this.y - down / 2];
    const box = `${left} ${top} ${across} ${down}`;
    // Setting it, even to the same, lays the whole board out again.
    if (box === this.box && this.shown === before) return;
    this.svg.setAttribute("viewBox", (this.box = box));
    this.svg.style.setProperty("--pixel", `${1 / this.shown}`); // In millimetres.
    this.moved(left, top, this.shown);
  }
}

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

function keptOn(at, length, room, slack) {
  return room >= length + 2 * slack
    ? length / 2
    : clamp(at, room / 2 - slack, length - room / 2 + slack);
}
