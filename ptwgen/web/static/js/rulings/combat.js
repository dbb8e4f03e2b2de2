// Combat: tap the attackers, the target and the dice.

import { art, chip, chips, group, iconButton, select, setting, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formCard, Referee } from "./referee.js";

const BASE = { name: "Base", word: "base" };

export function combat(map) {
  const form = { attackers: [], target: null, damage: 0, hit: null };

  function question() {
    if (!form.attackers.length) return "Tap each attacker, then the target.";
    if (!form.target) return "Now tap the target.";
    const attackers = form.attackers.map(({ unit, distance }) => `${unit.word}@${distance}`);
    return {
      text: `${attackers.join(" ")} vs ${form.target.word}`,
      damage: form.damage,
      hit: form.hit,
    };
  }

  // The attacker picks who takes the return fire, and may do so after the roll.
  function victimPicker({ facts, rolls }) {
    if (form.attackers.length < 2 || !(facts.return_damage || form.hit)) return null;
    const options = form.attackers.map(({ unit }, n) => [n + 1, `${unit.name} #${n + 1}`]);
    const pick = (hit) => {
      form.hit = hit;
      referee.ask(thrown);
    };
    if (rolls.length) thrown = rolls;
    return setting(
      "Return fire hits",
      select("Return fire hits", options, facts.hit ?? form.hit, pick),
    );
  }

  let thrown = [];
  const heard = (answer) => {
    if (answer?.wanted) form.hit = null;
    if (answer?.rolls.length) referee.reveal();
  };
  const referee = new Referee("combat", map, question, { extra: victimPicker, heard });

  return formCard(referee, (redo) => {
    const change = (alter) =>
      redo((value) => {
        form.hit = null;
        alter(value);
      });
    const count = (unit) => form.attackers.filter((each) => each.unit === unit).length;
    const attackerChip = (unit) =>
      chip(
        {
          svg: map.faces.red[unit.name],
          name: unit.name,
          pressed: count(unit) > 0,
          count: count(unit),
        },
        change(() => form.attackers.push({ unit, distance: 1 })),
      );
    const attackerLine = (attacker, n) =>
      h(
        "div",
        { class: "line" },
        art(map.faces.red[attacker.unit.name]),
        h("span", { class: "grow" }, "from distance"),
        stepper(
          `Distance of attacker ${n + 1}`,
          attacker.distance,
          change((to) => (attacker.distance = to)),
          { max: 99 },
        ),
        iconButton(
          "close",
          `Remove attacker ${n + 1}`,
          change(() => form.attackers.splice(n, 1)),
          { class: "square quiet" },
        ),
      );
    const targetChip = (unit) => {
      const svg = unit === BASE ? map.base : map.faces.blue[unit.name];
      const pick = change(() => Object.assign(form, { target: unit, damage: 0 }));
      return chip({ svg, name: unit.name, pressed: form.target === unit }, () =>
        pick().then(() => referee.reveal()),
      );
    };
    const damage = stepper(
      "Damage already taken",
      form.damage,
      change((to) => (form.damage = to)),
    );
    return [
      group("Attackers", chips(map.units.map(attackerChip)), form.attackers.map(attackerLine)),
      group(
        "Target",
        chips([...map.units, BASE].map(targetChip)),
        form.target && setting("Damage so far", damage),
      ),
    ];
  });
}
