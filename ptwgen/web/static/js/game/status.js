// Whose turn it is, and how the sides stand.

import { address } from "../lib/addresses.js";
import { bar, button, iconButton } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { nameOf, SIDES, sideClass, sideName } from "../lib/sides.js";
import { openMenu } from "./menu.js";

/** `view` is a draft's while `correcting`. */
export function status(hand, view, correcting) {
  const back = { class: "button square quiet", href: address("/games"), "aria-label": "All games" };
  const about = [h("span", null, correcting ? "Correcting" : view.name), ` · ${view.clock}`];
  const camps = SIDES.map((side) => camp(view, hand.map, side));
  return [
    h(
      "div",
      { class: "headline" },
      h("a", back, icon("back")),
      h("div", { class: "grow" }, h("h1", null, headline(view)), h("p", { class: "muted" }, about)),
      !correcting && [
        button("Hint", () => hand.hint(), { class: "quiet", disabled: !hand.acting }),
        iconButton("more", "More", () => openMenu(hand), { class: "square quiet" }),
      ],
    ),
    (view.funds || SIDES.length > 2) && h("div", { class: "camps" }, camps),
    view.phases && phases(view),
  ];
}

function headline({ over, winners, active, doing }) {
  if (!over) return [sideName(active), ` ${doing}`];
  if (!winners.length) return "A draw";
  const names = winners.flatMap((side, n) => [n > 0 && " and ", sideName(side)]);
  return [names, winners.length > 1 ? " win!" : " wins!"];
}

function camp(view, map, side) {
  const figure = (picture, label, ...text) =>
    h(
      "span",
      { title: label },
      icon(picture),
      h("span", { class: "unseen" }, `${nameOf(side)} ${label} `),
      text,
    );
  const score = () => {
    const left = Math.max(0, map.base_health - view.base_damage[side]);
    const income = h("small", null, ` +${view.income[side]}`);
    return [
      figure("coin", "funds and income", h("b", null, view.funds[side]), income),
      figure("base", "base health", h("b", null, left)),
      bar(left / map.base_health),
    ];
  };
  const out = view.out.includes(side);
  const look = ["camp", sideClass(side), side === view.active && "active", out && "out"];
  return h(
    "div",
    { class: look.filter(Boolean).join(" "), "data-side": side },
    sideName(side, out ? `Out: ${nameOf(side)}` : nameOf(side)),
    view.funds && score(),
  );
}

function phases(view) {
  const item = ([phase, name]) =>
    h("li", { "aria-current": phase === view.phase && !view.over ? "step" : null }, name);
  return h(
    "ol",
    { class: "phases", "aria-label": "Phases" },
    Object.entries(view.phases).map(item),
  );
}
