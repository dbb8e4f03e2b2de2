// Rulings on one roll: a tunnel, a hazard, a landing.

import { checkbox, segments, setting, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formCard, Referee } from "./referee.js";

const intro = (title, text) =>
  h("div", { class: "stack tight" }, h("h2", null, title), h("p", { class: "muted" }, text));

function roller(kind, map, form) {
  const referee = new Referee(kind, map, () => form, {
    heard: (answer) => answer?.rolls.length && referee.reveal(),
  });
  return referee;
}

export function tunnel(map) {
  const form = { tiles: 1, occupied: false };
  const counts = [1, 2, 3].map((count) => [count, `${count}`]);
  return formCard(roller("tunnel", map, form), (change) => [
    intro("Tunnel roll", "A Mega Unit is stepping into a tunnel."),
    setting(
      "Tunnels entered",
      segments(
        "Tunnels entered",
        counts,
        form.tiles,
        change((to) => (form.tiles = to)),
      ),
    ),
    checkbox(
      "An enemy is in there",
      form.occupied,
      change((to) => (form.occupied = to)),
    ),
  ]);
}

export function hazard(map) {
  return formCard(roller("hazard", map, {}), () =>
    intro("Hazard test", "A unit is entering a hazard, such as water."),
  );
}

export function sky(map) {
  const form = { open: 0 };
  return formCard(roller("sky", map, form), (change) => [
    intro(
      "Landing from the Sky",
      "Name an open tile, then roll. Count the open tiles, and the dice will also settle a miss.",
    ),
    setting(
      "Open tiles",
      stepper(
        "Open tiles",
        form.open,
        change((to) => (form.open = to)),
        { max: 10_000 },
      ),
    ),
  ]);
}
