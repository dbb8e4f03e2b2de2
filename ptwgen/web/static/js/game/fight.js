// A hex assault, step by step: the order of the fights, the dice, and the re-rolls.

import { button, sideName } from "../lib/controls.js";
import { diceRow, die, rollButton } from "../lib/dice.js";
import { h } from "../lib/dom.js";
import { handBox, handsTray, handTitle } from "../lib/hands.js";
import { oddsBars, workingList } from "../lib/verdict.js";

// Dice that are half tapped in must outlast a redraw.
const trays = new WeakMap();

export function fight(hand) {
  const { view } = hand;
  const buttons = (offers, look) =>
    offers.map((offer) =>
      button(offer.label, () => hand.choose(offer, null, view.revision), { class: look }),
    );
  if (view.step === "action") return buttons(view.offers);
  if (view.step === "order")
    return [h("h2", null, sideName(view.active), ", who fights next?"), buttons(view.offers)];
  const fighters = view.fight.fighters.map((fighter) => ({
    ...fighter,
    title: title(view, fighter),
  }));
  const sources = h(
    "details",
    null,
    h("summary", null, "Where the dice and re-rolls come from"),
    workingList(view.fight.working),
  );
  if (view.step === "dice") {
    if (!trays.has(view))
      trays.set(
        view,
        handsTray(fighters, (hands) => hand.play(`dice ${hands.join(" ")}`, view.revision)),
      );
    const invitation = h("span", { class: "muted grow" }, "Tap in your own dice, or");
    return [
      h(
        "div",
        { class: "row" },
        invitation,
        rollButton(() => hand.play("roll", view.revision)),
      ),
      trays.get(view),
      oddsBars(view.fight.odds),
      sources,
    ];
  }
  const box = (fighter) =>
    handBox(fighter.title, pool(hand, fighter, "offense"), pool(hand, fighter, "defense"));
  return [
    h(
      "p",
      null,
      h("b", null, view.fight.standing),
      " ",
      sideName(view.active),
      ", tap a die to re-roll it.",
    ),
    h("div", { class: "hands" }, fighters.map(box)),
    buttons(
      view.offers.filter(({ line }) => line === "pass"),
      "primary",
    ),
    sources,
  ];
}

function title(view, { token, side, rerolls }) {
  const { unit } = view.tokens.find(({ id }) => id === token);
  return handTitle(side, unit, rerolls);
}

function pool(hand, fighter, name) {
  const faces = fighter.hand[name];
  if (fighter.side !== hand.view.active) return diceRow(faces);
  const reroll = (face) => {
    const offer = hand.view.offers.find(({ line }) => line === `reroll ${name[0]}${face}`);
    return button(die(face), () => hand.choose(offer), { "aria-label": offer.label });
  };
  return h("div", { class: "dice" }, faces.map(reroll));
}
