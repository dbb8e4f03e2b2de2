// Which part of a picture an <svg> shows. `scale` is pixels to the millimetre.

const MARGIN = 6;
const MAX_SCALE = 4.5;

export class Camera {
  constructor(svg) {
    this.svg = svg;
    this.width = this.height = 1;
    this.x = this.y = 0; // The point at the middle of the screen.
    this.scale = 0; // Too small, so that it starts by fitting.
    new ResizeObserver(() => this.update()).observe(svg.parentElement);
  }

  frame(width, height) {
    Object.assign(this, { width, height });
    this.update();
  }

  fit() {
    this.scale = 0;
    this.update();
  }

  panBy(dx, dy) {
    this.x -= dx / this.shown;
    this.y -= dy / this.shown;
    this.update();
  }

  /** Zoom about a point on the screen, or else about the middle. */
  zoomBy(factor, about) {
    const screen = this.svg.getBoundingClientRect();
    const dx = about ? about.x - (screen.left + screen.width / 2) : 0;
    const dy = about ? about.y - (screen.top + screen.height / 2) : 0;
    this.scale = Math.min(MAX_SCALE, this.shown * factor);
    this.x += dx / this.shown - dx / this.scale;
    this.y += dy / this.shown - dy / this.scale;
    this.update();
  }

  /** Move as little as will bring a box into view, zooming in to `least` if need be. */
  reveal({ x, y, width, height }, least = 0) {
    if (!this.shown) return;
    if (least > this.shown) Object.assign(this, { scale: least, x: x + width / 2, y: y + height / 2 });
    const scale = Math.max(this.scale, this.shown);
    const screen = this.svg.getBoundingClientRect();
    const within = (at, start, length, room) =>
      length > room ? start + length / 2 : clamp(at, start + length - room / 2, start + room / 2);
    this.x = within(this.x, x, width, screen.width / scale);
    this.y = within(this.y, y, height, screen.height / scale);
    this.update();
  }

  update() {
    const screen = this.svg.getBoundingClientRect();
    if (!screen.width || !screen.height) return;
    const whole = Math.min(screen.width / (this.width + 2 * MARGIN), screen.height / (this.height + 2 * MARGIN));
    if (this.scale <= whole) this.scale = 0;
    this.shown = this.scale || Math.min(whole, MAX_SCALE);
    const [across, down] = [screen.width / this.shown, screen.height / this.shown];
    this.x = keptOn(this.x, this.width, across, this.scale);
    this.y = keptOn(this.y, this.height, down, this.scale);
    this.svg.setAttribute("viewBox", `${this.x - across / 2} ${this.y - down / 2} ${across} ${down}`);
  }
}

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// When zoomed in, an edge may be pulled well inside, to get it out from under the buttons.
function keptOn(at, length, room, zoomed) {
  const slack = zoomed ? 6 * MARGIN : 0;
  return room >= length + 2 * slack ? length / 2 : clamp(at, room / 2 - slack, length - room / 2 + slack);
}
