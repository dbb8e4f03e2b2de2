// A hex assault: the dice that each unit throws, the odds, and who falls.

import { button, checkbox, chip, chips, group, setting, stepper } from "../lib/controls.js";
import { diceRow, die, rollButton } from "../lib/dice.js";
import { h, icon } from "../lib/dom.js";
import { handBox, handsTray, handText, handTitle } from "../lib/hands.js";
import { formCard, Referee } from "./referee.js";

const UNROLLED = "?"; // The referee rolls a die that is given so.

export function assault(map) {
  const party = (role, side) => ({ role, side, unit: null, sky: false, rerolls: 0 });
  const [attacker, defender] = [party("Attacker", "red"), party("Defender", "blue")];
  const form = { distance: 1, hands: [], spent: null };

  function question() {
    if (!attacker.unit || !defender.unit) return "Tap the attacker and the defender.";
    const aloft = attacker.sky || defender.sky;
    const from = attacker.sky ? "@sky" : aloft ? "" : `@${form.distance}`;
    return {
      text: `${attacker.unit.word}${from} vs ${defender.unit.word}${defender.sky ? "@sky" : ""}`,
      rerolls: `${attacker.rerolls}:${defender.rerolls}`,
      dice: form.hands[0],
      enemy_dice: form.hands[1],
    };
  }

  /** `spent` is each side's re-rolls so far, if the referee is rolling. */
  async function settle(hands, spent = null) {
    Object.assign(form, { hands, spent });
    await referee.ask();
    referee.reveal();
  }

  function extra({ allowed, facts }) {
    if (!allowed) return null;
    const fighters = [attacker, defender].map(({ side, unit }, n) => {
      const dice = n ? facts.defender : facts.attacker;
      const left = dice.rerolls - (form.spent?.[n] ?? 0);
      return { ...dice, side, left, title: handTitle(side, unit.name, left) };
    });
    if (!facts.hands) return throwing(fighters);
    return [
      form.spent && rerolling(fighters, facts.hands),
      button([icon("redo"), "New dice"], () => settle([])),
    ];
  }

  function throwing(fighters) {
    const blanks = ({ offense, defense }) =>
      handText({ offense: Array(offense).fill(UNROLLED), defense: Array(defense).fill(UNROLLED) });
    return [
      rollButton(() => settle(fighters.map(blanks), [0, 0])),
      h("p", { class: "muted" }, "Or throw and re-roll your own dice, then tap them as they lie."),
      handsTray(fighters, settle),
    ];
  }

  function rerolling(fighters, hands) {
    const { spent } = form;
    const reroll = (n, name, place) => {
      const again = structuredClone(hands);
      again[n][name][place] = UNROLLED;
      return settle(
        again.map(handText),
        spent.map((count, each) => count + (each === n)),
      );
    };
    const pool = ({ side, left }, n, name) => {
      const dieButton = (face, place) =>
        button(die(face), () => reroll(n, name, place), {
          "aria-label": `Re-roll ${side}'s ${name} ${face}`,
        });
      const faces = hands[n][name];
      return left ? h("div", { class: "dice" }, faces.map(dieButton)) : diceRow(faces);
    };
    const box = (fighter, n) =>
      handBox(fighter.title, pool(fighter, n, "offense"), pool(fighter, n, "defense"));
    return [
      h("div", { class: "hands" }, fighters.map(box)),
      fighters.some(({ left }) => left) &&
        h("p", { class: "muted" }, "That stands, unless you tap a die to re-roll it."),
    ];
  }

  const referee = new Referee("assault", map, question, { extra, lead: true });

  return formCard(referee, (redo) => {
    const set = (thing, key) =>
      redo((value) => {
        thing[key] = value;
        Object.assign(form, { hands: [], spent: null });
      });
    const picker = (who) => {
      const unitChip = (unit) =>
        chip(
          { svg: map.faces[who.side][unit.name], name: unit.name, pressed: who.unit === unit },
          () => set(who, "unit")(unit).then(() => who === defender && referee.reveal()),
        );
      const rerolls = stepper(
        `${who.role}'s re-rolls from allies and terrain`,
        who.rerolls,
        set(who, "rerolls"),
        { max: 20 },
      );
      return group(
        who.role,
        chips(map.units.map(unitChip)),
        who.unit && [
          setting("Re-rolls from allies and terrain", rerolls),
          checkbox("In the Sky", who.sky, set(who, "sky")),
        ],
      );
    };
    const distance = stepper("Distance", form.distance, set(form, "distance"), { min: 1, max: 99 });
    return [
      picker(attacker),
      picker(defender),
      !attacker.sky && !defender.sky && setting("Tiles apart", distance),
    ];
  });
}
