// The panel beside the board: whatever the player is in the middle of, and then the latest ruling.

import { address } from "../lib/addresses.js";
import { button, chip, chips, iconButton } from "../lib/controls.js";
import { diceTray } from "../lib/dice.js";
import { capital, h, icon } from "../lib/dom.js";
import { statLine } from "../lib/maps.js";
import { faultCard, verdictCard } from "../lib/verdict.js";
import { fight } from "./fight.js";

export function panel(hand) {
  const { view, plan, rivals, refusal, errand } = hand;
  if (plan) return planned(hand);
  if (rivals) return choices(hand);
  if (errand) return titled(hand, errand.hint);
  const holding = hand.tokens.length > 0;
  const acting = !view.over && !hand.computersTurn;
  const hint = hand.computersTurn ? view.trouble || "The computer is playing…" : hand.options.hint;
  const news = [
    verdictCard(view.last, {
      folded: true,
      extra: !view.step && acting && offers(hand, view.offers),
    }),
    earlier(view),
  ];
  return [
    refusal && refused(hand),
    view.over &&
      h(
        "p",
        { class: "victory" },
        icon("trophy"),
        "The game is over. ",
        h("a", { href: address("/games") }, "Play another"),
      ),
    acting && view.step && fight(hand),
    holding && held(hand),
    acting && !holding && view.phase === "mobilize" && shop(hand),
    acting && !holding && view.step === "action" && offMap(hand),
    acting && offers(hand, hand.options.offers),
    hint && h("p", { class: "muted hint" }, hint),
    news,
  ];
}

function titled(hand, title) {
  return h(
    "div",
    { class: "row title" },
    h("h2", { class: "grow" }, title),
    iconButton("close", "Cancel", () => hand.letGo(), { class: "square quiet" }),
  );
}

function offers(hand, list) {
  const seen = hand.view.revision;
  return (
    list.length > 0 &&
    h(
      "div",
      { class: "stack tight" },
      list.map((offer) => button(offer.label, () => hand.choose(offer, null, seen))),
    )
  );
}

function refused(hand) {
  const { answer, error } = hand.refusal;
  return error
    ? faultCard(error)
    : verdictCard(answer, { folded: true, extra: offers(hand, answer.choices) });
}

function tokenChip(map, token, pressed, onclick) {
  const note = token.aboard ? `#${token.id} aboard` : `#${token.id} ${token.cells[0]}`;
  return chip({ svg: map.faces[token.side][token.unit], name: token.unit, note, pressed }, onclick);
}

function held(hand) {
  const [token] = hand.chosen;
  if (!token) return null;
  const unit = hand.map.units.find(({ name }) => name === token.unit);
  const here = hand.tokensOn(hand.cell);
  const title =
    hand.tokens.length > 1 ? `${hand.tokens.length} × ${token.unit}` : `${token.unit} #${token.id}`;
  return [
    titled(hand, [
      h("span", { class: `side ${token.side}` }, h("span", { class: "unseen" }, `${token.side} `)),
      title,
    ]),
    here.length > 1 &&
      chips(
        here.map((each) =>
          tokenChip(hand.map, each, hand.tokens.includes(each.id), () => hand.toggle(each)),
        ),
      ),
    h("p", { class: "figures" }, h("b", null, capital(token.note)), h("br"), statLine(unit)),
  ];
}

function shop(hand) {
  const { active, funds, reserves } = hand.view;
  const unitChip = (unit) => {
    const waiting = reserves[active].filter((name) => name === unit.name).length;
    const note = waiting ? `${waiting} in reserve` : `${unit.cost}`;
    const item = chip(
      {
        svg: hand.map.faces[active][unit.name],
        name: unit.name,
        note,
        pressed: hand.unit === unit.name,
      },
      () => hand.pickUnit(unit.name),
    );
    item.classList.toggle("dear", !waiting && unit.cost > funds[active]);
    return item;
  };
  return h(
    "div",
    { class: "chips", role: "group", "aria-label": "Units to buy" },
    hand.map.units.map(unitChip),
  );
}

/** Hex units in reserves or the Sky, which are small on the board and may be scrolled out of sight. */
function offMap(hand) {
  const { tokens, active } = hand.view;
  const waiting = tokens.filter(
    ({ side, zone }) => side === active && ["sky", "reserves"].includes(zone),
  );
  const pick = ({ id, unit, cells, note }) =>
    chip({ svg: hand.map.faces[active][unit], name: unit, note }, () =>
      hand.pickUp(cells[0], [id]),
    );
  return waiting.length > 0 && chips(waiting.map(pick));
}

function choices(hand) {
  const { cell, marks } = hand.rivals;
  const choice = (mark) =>
    button([mark.offer.label, mark.kind === "attack" && mark.tag && ` (${mark.tag})`], () =>
      hand.choose(mark.offer, mark),
    );
  const friendly = hand.tokensOn(cell).some(({ side }) => side === hand.view.active);
  return [
    titled(hand, "Which do you mean?"),
    marks.map(choice),
    friendly && button("Pick up what is there", () => hand.pickUpFrom(cell)),
  ];
}

function planned(hand) {
  const { offer, mark, attackers, answer, rolls } = hand.plan;
  const able = hand.view.tokens.filter(({ id }) => mark?.able?.includes(id));
  const go = answer.wanted
    ? diceTray(
        answer.wanted,
        rolls,
        (dice) => hand.commit(dice),
        () => hand.commit(null),
      )
    : button([icon("check"), "Do it"], () => hand.commit(null), { class: "primary" });
  const attackerChip = (token) =>
    tokenChip(hand.map, token, attackers.includes(token.id), () => hand.toggleAttacker(token.id));
  const card = verdictCard(answer, {
    preview: true,
    folded: true,
    risky: Boolean(hand.view.step && answer.wanted),
    extra: go,
  });
  card.classList.toggle("bare", answer.odds.length > 0);
  return [
    titled(hand, offer.label || "Are you sure?"),
    able.length > 1 &&
      h(
        "div",
        { class: "chips", role: "group", "aria-label": "Attackers" },
        able.map(attackerChip),
      ),
    card,
  ];
}

function earlier({ earlier: verdicts }) {
  return (
    verdicts.length > 0 &&
    h(
      "ol",
      { class: "earlier", "aria-label": "Earlier", "aria-live": "off" },
      verdicts.map((text) => h("li", null, text)),
    )
  );
}
