// A hex assault: the dice that each unit throws, the odds, and who falls.

import { button, checkbox, group, onceButton, setting, stepper } from "../lib/controls.js";
import { diceRow, die, facePad, rollButton } from "../lib/dice.js";
import { h } from "../lib/dom.js";
import { handBox, handTitle } from "../lib/hands.js";
import { enemiesOf } from "../lib/maps.js";
import { nameOf, SIDES } from "../lib/sides.js";
import { Fight, newFighter, newThrow } from "./fight.js";
import { fields, sidePicker, sidesDiffer, unitChips } from "./parts.js";
import { newDiceButton, Referee } from "./referee.js";

const ROLES = ["Attacker", "Defender"];
const OVERHANGS = [undefined, "attacker", "defender", "both"];

const hangs = ({ overhang, sky }) => overhang && !sky;

export function assault(map) {
  const party = (side) => ({ side, unit: null, byUnit: map.units.map(newFighter) });
  const blank = () => ({
    parties: [party(SIDES[0]), party(enemiesOf(map, SIDES[0])[0])],
    distance: 1,
    thrown: newThrow(),
  });
  const fighterOf = ({ unit, byUnit }) => byUnit[map.units.findIndex(({ name }) => name === unit)];
  const fightOf = (form, { facts }) =>
    new Fight(form.parties.map(fighterOf), [facts.attacker, facts.defender], form.thrown);

  function question({ parties, distance }) {
    if (parties.some(({ unit }) => !unit)) return "Tap the attacker and the defender.";
    const [ours, theirs] = parties.map(fighterOf);
    const from = theirs.sky ? null : distance;
    return {
      units: [{ unit: parties[0].unit, at: ours.sky ? "sky" : from }],
      against: { unit: parties[1].unit, at: theirs.sky ? "sky" : null },
      support: [ours.support, theirs.support],
      overhang: OVERHANGS[Number(hangs(ours)) + 2 * Number(hangs(theirs))],
    };
  }

  function follow(form, answer) {
    const fight = answer.facts?.attacker && fightOf(form, answer);
    return fight && !fight.awaited && { hands: fight.hands };
  }

  function heard(form, answer) {
    if (!answer?.facts?.hands) return;
    fightOf(form, answer).fillIn(answer.facts.hands);
    referee.keep();
    referee.show();
  }

  function card(form, answer) {
    if (!answer.facts?.attacker) return {};
    const fight = fightOf(form, answer);
    const act = (action) => async (value) => {
      action(value);
      referee.keep();
      if (fight.awaited && !answer.settled) return referee.show();
      await referee.refresh();
      referee.reveal();
    };
    const clear = act(() => {
      for (const { byUnit } of form.parties) {
        for (const fighter of byUnit)
          Object.assign(fighter, { offense: [], defense: [], spent: 0 });
      }
      Object.assign(form.thrown, newThrow());
    });
    const hands = h(
      "div",
      { class: "hands" },
      form.parties.map((party, n) => hand(fight, party, n, act)),
    );
    const next = answer.settled ? rerolling(fight, form, act) : throwing(fight, act);
    const fresh =
      fight.begun && (answer.settled ? newDiceButton(clear) : button("Clear dice", clear));
    // Until the re-rolls are over, the verdict is only how the dice stand.
    const open = fight.chooser !== null && {
      preview: true,
      headline: `As the dice stand: ${answer.verdict}`,
    };
    return { extra: [hands, next, fresh], lead: true, rolled: answer.settled, ...open };
  }

  function draw(form, change) {
    const picker = (who, n) => {
      const [role, fighter] = [ROLES[n], fighterOf(who)];
      const set = (key) => change((value) => (fighter[key] = value));
      const choose = change((unit) => {
        if (unit !== who.unit) Object.assign(form.thrown, { turn: 0, passes: 0 });
        who.unit = unit;
      });
      const pick = (unit) => choose(unit).then(() => n && referee.reveal());
      const among = n ? enemiesOf(map, form.parties[0].side) : SIDES;
      const pickSide = change((side) => changeSide(map, form.parties, n, side));
      const mega = map.units.find(({ name }) => name === who.unit)?.hexes > 1;
      const support = "Re-rolls from allies and terrain";
      return group(
        role,
        sidesDiffer(map) &&
          among.length > 1 &&
          sidePicker(`${role}'s side`, who.side, pickSide, among),
        unitChips(map, who.side, (name) => who.unit === name, pick),
        fighter && [
          setting(
            support,
            stepper(`${role}'s ${support.toLowerCase()}`, fighter.support, set("support"), {
              max: 20,
            }),
          ),
          map.sky && checkbox("In the Sky", fighter.sky, set("sky")),
          mega &&
            !fighter.sky &&
            checkbox("Overhangs the map's edge or a gap", fighter.overhang, set("overhang")),
        ],
      );
    };
    const aloft = form.parties.some((who) => fighterOf(who)?.sky);
    const apart = change((to) => (form.distance = to));
    return [
      form.parties.map(picker),
      !aloft &&
        setting("Tiles apart", stepper("Distance", form.distance, apart, { min: 1, max: 99 })),
    ];
  }

  const referee = new Referee("assault", map, { blank, question, draw, follow, card, heard });
  return referee.start();
}

function changeSide(map, parties, n, side) {
  parties[n].side = side;
  const enemies = enemiesOf(map, parties[0].side);
  if (!enemies.includes(parties[1].side)) parties[1].side = enemies[0];
  for (const party of parties) if (!fields(map, party.side, party.unit)) party.unit = null;
}

function hand(fight, { side, unit }, n, act) {
  const pool = (name) => {
    const faces = fight.faces(n, name);
    if (fight.chooser !== n)
      return diceRow(faces, fight.counts[n][name], `${fight.awaited}` === `${[n, name]}`);
    const dieButton = (face, place) =>
      onceButton(
        die(face),
        act(() => fight.reroll(n, name, place)),
        {
          "aria-label": `Re-roll ${nameOf(side)}'s ${name} ${face}`,
        },
      );
    return h("div", { class: "dice" }, faces.map(dieButton));
  };
  return handBox(handTitle(side, unit, fight.left(n)), pool("offense"), pool("defense"));
}

const note = (text) => h("p", { class: "muted" }, text);

const throwing = (fight, act) => [
  rollButton(
    act(() => fight.rollTheRest()),
    fight.begun ? "Roll the rest" : "Roll for us",
  ),
  note("Or throw and re-roll your own dice, then tap them as they lie."),
  facePad(act((face) => fight.add(face))),
];

function rerolling(fight, form, act) {
  const n = fight.chooser;
  if (n === null) return null;
  const name = nameOf(form.parties[n].side);
  return [
    note(`${name} may tap one of its dice to re-roll it.`),
    onceButton(
      `${name} keeps these dice`,
      act(() => fight.pass(n)),
      { class: "primary" },
    ),
  ];
}
