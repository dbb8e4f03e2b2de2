// Rulings on purchases, and on who collects what.

import { art, group, SIDES, select, setting, sideName, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formCard, Referee } from "./referee.js";

/** A form that may be longer than a phone's screen, with the verdict kept in sight under it. */
function longForm(kind, map, question, draw) {
  const pinned = h("p", { class: "pinned", "aria-hidden": true });
  const heard = (answer) => (pinned.textContent = answer?.verdict ?? "");
  const [card, answer] = formCard(new Referee(kind, map, question, { heard }), draw);
  const long = (kind === "buy" ? map.units.length / 2 : map.locations.length) > 2;
  return [h("div", { class: "stack" }, card, long && pinned), answer];
}

export function buy(map) {
  let funds = map.starting_funds;
  const counts = new Map(map.units.map((unit) => [unit, 0]));

  function question() {
    const order = [...counts]
      .filter(([, count]) => count)
      .map(([unit, count]) => `${count} ${unit.word}`);
    return order.length ? { text: order.join(" "), funds } : "Add what you want to buy.";
  }

  return longForm("buy", map, question, (change) => {
    const line = (unit) =>
      h(
        "div",
        { class: "line" },
        art(map.faces.red[unit.name]),
        h(
          "span",
          { class: "grow" },
          h("b", null, unit.name),
          h("span", { class: "muted" }, ` ${unit.cost}`),
        ),
        stepper(
          unit.name,
          counts.get(unit),
          change((to) => counts.set(unit, to)),
          { max: 999 },
        ),
      );
    return [
      setting(
        h("b", null, "Funds"),
        stepper(
          "Funds",
          funds,
          change((to) => (funds = to)),
          { step: 10 },
        ),
      ),
      group("Order", map.units.map(line)),
    ];
  });
}

const HOLDERS = [
  ["none", "Unheld"],
  ["red", "Red held it"],
  ["blue", "Blue held it"],
];

export function funds(map) {
  const places = map.locations.map((place) => ({
    ...place,
    red: 0,
    blue: 0,
    held: place.owner ?? "none",
  }));
  const question = () => ({
    text: places
      .filter(({ red, blue }) => red || blue)
      .map(({ word, red, blue }) => `${word}=${red}:${blue}`)
      .join(" "),
    held: places.map(({ name, held }) => `${name}=${held}`),
  });

  return longForm("funds", map, question, (change) => {
    const tokens = (place, side) =>
      h(
        "div",
        { class: "stack tight" },
        h("span", { class: "muted" }, sideName(side), " tokens"),
        stepper(
          `${side} tokens in ${place.name}`,
          place[side],
          change((to) => (place[side] = to)),
          { max: 999 },
        ),
      );
    const block = (place) =>
      h(
        "div",
        { class: "stack tight location" },
        setting(
          [h("span", { class: "coin" }, place.value), h("b", null, place.name)],
          select(
            `Who held ${place.name}`,
            HOLDERS,
            place.held,
            change((to) => (place.held = to)),
          ),
        ),
        h(
          "div",
          { class: "pair" },
          SIDES.map((side) => tokens(place, side)),
        ),
      );
    return places.length ? places.map(block) : "This map has no locations.";
  });
}
