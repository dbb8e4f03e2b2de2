// Rulings on one roll: a tunnel, a hazard, a landing.

import { checkbox, segments, setting, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { Referee } from "./referee.js";

/** `fields` are the question's, as they start. `controls` gets the form and a setter of any field. */
function roll(kind, map, title, text, fields = {}, controls = (_form, _set) => []) {
  const draw = (form, change) => [
    h("div", { class: "stack tight" }, h("h2", null, title), h("p", { class: "muted" }, text)),
    controls(form, (field) => change((to) => (form[field] = to))),
  ];
  const blank = () => ({ ...fields });
  return new Referee(kind, map, { blank, question: (form) => form, draw }).start();
}

export function tunnel(map) {
  const counts = [1, 2, 3].map((count) => [count, `${count}`]);
  const text = "A Mega Unit is stepping into a tunnel.";
  return roll("tunnel", map, "Tunnel roll", text, { tiles: 1, occupied: false }, (form, set) => [
    setting("Tunnels entered", segments("Tunnels entered", counts, form.tiles, set("tiles"))),
    checkbox("An enemy is in there", form.occupied, set("occupied")),
  ]);
}

export const hazard = (map) =>
  roll("hazard", map, "Hazard test", "A unit is entering a hazard, such as water.");

export function sky(map) {
  const text =
    "Name an open tile, then roll. Count the open tiles, and the dice will also settle a miss.";
  return roll("sky", map, "Landing from the Sky", text, { open: 0 }, (form, set) => [
    setting("Open tiles", stepper("Open tiles", form.open, set("open"), { max: 999 })),
  ]);
}
