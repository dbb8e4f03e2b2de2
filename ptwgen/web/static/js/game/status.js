// Whose turn it is, and how the sides stand.

import { address } from "../lib/addresses.js";
import { bar, SIDES, sideName } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";

const STEPS = {
  action: "to play",
  order: "picks who fights",
  dice: "assaults",
  reroll: "may re-roll",
};

export function status(view, map) {
  const back = h(
    "a",
    { class: "button square quiet", href: address("/games"), "aria-label": "All games" },
    icon("back"),
  );
  const clock = view.phase ? `Round ${view.round}` : `Turn ${view.turn}`;
  return [
    h(
      "div",
      { class: "headline" },
      back,
      h("h1", { class: "grow" }, headline(view)),
      h("span", { class: "muted" }, clock),
    ),
    view.phase &&
      h(
        "div",
        { class: "pair" },
        SIDES.map((side) => camp(view, map, side)),
      ),
    view.phase && !view.over && phases(view),
  ];
}

function headline(view) {
  if (view.over) return view.winner ? [sideName(view.winner), " wins!"] : "A draw";
  return [sideName(view.active), ` ${STEPS[view.step ?? "action"]}`];
}

function camp(view, map, side) {
  const left = Math.max(0, map.base_health - view.base_damage[side]);
  const figure = (picture, label, ...text) =>
    h(
      "span",
      { title: label },
      icon(picture),
      h("span", { class: "unseen" }, `${side} ${label} `),
      text,
    );
  return h(
    "div",
    { class: `camp ${side} ${side === view.active ? "active" : ""}`, "data-side": side },
    h("span", { class: `side ${side}` }),
    figure(
      "coin",
      "funds and income",
      h("b", null, view.funds[side]),
      h("small", null, ` +${view.income[side]}`),
    ),
    figure("base", "base health", h("b", null, left)),
    bar(left / map.base_health),
  );
}

function phases(view) {
  const item = ([phase, name]) =>
    h("li", { "aria-current": phase === view.phase ? "step" : null }, name);
  return h(
    "ol",
    { class: "phases", "aria-label": "Phases" },
    Object.entries(view.phases).map(item),
  );
}
