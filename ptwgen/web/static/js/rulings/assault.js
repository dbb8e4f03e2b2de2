// A hex assault: the dice that each unit throws, the odds, and who falls.

import { button, checkbox, chip, chips, group, setting, stepper } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { handsTray } from "../lib/hands.js";
import { Referee, formCard } from "./referee.js";

export function assault(map) {
  const party = (role, side) => ({ role, side, unit: null, sky: false, rerolls: 0 });
  const [attacker, defender] = [party("Attacker", "red"), party("Defender", "blue")];
  const form = { distance: 1, hands: [] };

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

  async function settle(hands) {
    form.hands = hands;
    await referee.ask();
    referee.element.scrollIntoView({ block: "nearest" });
  }

  function extra({ allowed, facts }) {
    if (!allowed) return null;
    if (form.hands.length) return button([icon("redo"), "New dice"], () => settle([]));
    const fighter = ({ unit }, dice) => ({
      ...dice,
      title: [h("b", null, unit.name), h("div", { class: "muted" }, `Re-rolls: ${dice.rerolls}`)],
    });
    return [
      h("p", { class: "muted" }, "Throw and re-roll at the table, then tap the dice as they lie."),
      handsTray([fighter(attacker, facts.attacker), fighter(defender, facts.defender)], settle),
    ];
  }

  const referee = new Referee("assault", map, question, { extra });

  return formCard(referee, (redo) => {
    const set = (thing, key) =>
      redo((value) => {
        thing[key] = value;
        form.hands = [];
      });
    const picker = (who) => {
      const unitChip = (unit) =>
        chip(
          { svg: map.faces[who.side][unit.name], name: unit.name, pressed: who.unit === unit },
          () => set(who, "unit")(unit),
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
