// A hex assault: who fights, and how each unit stands.

import { button, checkbox, chip, group, setting, stepper } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { enemiesOf } from "../lib/maps.js";
import { _ } from "../lib/messages.js";
import { SIDES } from "../lib/sides.js";
import { editUnit, figuresOf, ownUnits, POOLS, saveButton } from "./own_units.js";
import { fields, sidePicker, sidesDiffer, unitChips } from "./parts.js";
import { Referee } from "./referee.js";
import { noThrows, throwsCard } from "./throws.js";

const SIDE_LABELS = [_("Attacker's side"), _("Defender's side")];
const BONUS_LABELS = { offense: _("Offense bonus"), defense: _("Defense bonus") };

/** `own` says that the unit is one that the players entered. */
const newFighter = (unit = null, own = false) => ({
  unit,
  own,
  support: 0,
  favoured: 0,
  offense: 0,
  defense: 0,
  sky: false,
  overhangs: false,
  tunnel: false,
});

export function assault(map) {
  const limits = map.limits.assault;
  const blank = () => ({
    sides: [SIDES[0], enemiesOf(map, SIDES[0])[0]],
    fighters: [newFighter(), newFighter()],
    distance: 1,
    tunnels: 0,
    hazard: false,
    apart: false,
  });

  /** The unit's size, and all its figures if the map does not have it. */
  function figures({ unit, own }) {
    const found = (own ? ownUnits() : map.units).find(({ name }) => name === unit);
    return found && (own ? figuresOf(found) : { size: found.hexes });
  }

  /** Which of the form's parts count as it stands. The rest are kept, unseen. */
  function scope({ fighters, distance }) {
    const aloft = fighters.slice(0, 2).some(({ sky }) => sky);
    const close = !aloft && distance === 1;
    const entered = close ? (figures(fighters[0])?.size ?? 1) : 1;
    return { aloft, close, entered, fighting: fighters.slice(0, entered + 1) };
  }

  /** Likewise for one fighter. The referee counts what a known unit favours in a tunnel or the Sky. */
  function standing(fighter, n, { entered }) {
    const { size } = figures(fighter);
    const sky = n < 2 && fighter.sky;
    const [mayHang, mayHide] = [size > 1 && !sky, n > 0 && size === 1 && entered > 1];
    const [overhangs, tunnel] = [mayHang && fighter.overhangs, mayHide && fighter.tunnel];
    const tiles = sky || (tunnel && !fighter.own) ? 0 : size - Number(overhangs);
    const favoured = Math.min(fighter.favoured, tiles);
    return { sky, mayHang, mayHide, overhangs, tunnel, tiles, favoured };
  }

  const roomLeft = ({ entered, fighting }) => entered - fighting.length + 1;

  function question(form) {
    const seen = scope(form);
    if (!seen.fighting.every(figures)) return _("Tap the attacker and each defender.");
    const [attacker, against, ...others] = seen.fighting.map((fighter, n) => {
      const { sky, overhangs, tunnel, favoured } = standing(fighter, n, seen);
      const { bonuses = [], ...known } = figures(fighter);
      const more = POOLS.map((pool) => [pool, fighter[pool]]);
      return {
        ...(fighter.own && known),
        unit: fighter.unit,
        support: fighter.support,
        favoured,
        overhangs,
        at: sky ? "sky" : n || seen.close ? null : seen.aloft ? 1 : form.distance,
        terrain: tunnel ? "tunnel" : null,
        bonuses: [...bonuses, ...more].filter(([_pool, amount]) => amount),
      };
    });
    return {
      units: [attacker],
      against,
      co_defenders: others,
      tunnels: Math.min(form.tunnels, roomLeft(seen)) || null,
      hazard: (seen.close && form.hazard) || null,
      apart: (others.length > 0 && form.apart) || null,
    };
  }

  function unitPicker(form, n) {
    const fighter = form.fighters[n];
    const choose = (unit, own) =>
      referee.change(() => {
        if (unit !== fighter.unit || own !== fighter.own) form.fighters[n] = newFighter(unit, own);
      })();
    const edited = referee.change((name) => {
      for (const it of form.fighters.filter(({ own }) => own))
        if (it !== fighter && it.unit === fighter.unit) it.unit = name;
      fighter.unit = name;
    });
    const isChosen = (unit, own) => fighter.unit === unit && fighter.own === own;
    const ownChip = ({ name, offense, defense }) =>
      chip({ svg: null, name, note: `${offense}/${defense}`, pressed: isChosen(name, true) }, () =>
        choose(name, true),
      );
    const enter = () => editUnit(map, null, (name) => choose(name, true));
    const more = [
      ownUnits().map(ownChip),
      button([icon("plus"), _("Your own")], enter, { class: "chip", id: `own-unit-${n}` }),
    ];
    // One plain fight needs no more of the form, so its answer is brought into view.
    const pick = (unit) =>
      choose(unit, false).then(() => n && scope(form).entered === 1 && referee.reveal());
    const edit = () => editUnit(map, fighter.unit, edited);
    return [
      unitChips(map, form.sides[Math.min(n, 1)], (unit) => isChosen(unit, false), pick, more),
      fighter.own &&
        figures(fighter) &&
        button([icon("pencil"), _("Change {unit}", { unit: fighter.unit })], edit),
    ];
  }

  function circumstances(fighter, n, seen) {
    const now = standing(fighter, n, seen);
    const set = (key) => referee.change((value) => (fighter[key] = value));
    const number = (label, key, bounds, value = fighter[key]) =>
      setting(label, stepper(label, value, set(key), bounds));
    const allies =
      n && seen.fighting.length > 2 ? _("Other allies beside it") : _("Allies beside it");
    const favour = (on) => set("favoured")(Number(on));
    return [
      number(allies, "support", limits.support),
      now.tiles === 1 && checkbox(_("On terrain that it favours"), now.favoured > 0, favour),
      now.tiles > 1 &&
        number(_("Favoured tiles under it"), "favoured", { max: now.tiles }, now.favoured),
      map.sky && n < 2 && checkbox(_("In the Sky"), now.sky, set("sky")),
      now.mayHang &&
        checkbox(_("Overhangs the map's edge or a gap"), now.overhangs, set("overhangs")),
      now.mayHide && checkbox(_("In a tunnel"), now.tunnel, set("tunnel")),
      h(
        "details",
        { open: POOLS.some((pool) => fighter[pool]) },
        h("summary", null, _("Bonuses from where it stands")),
        h(
          "div",
          { class: "stack tight" },
          POOLS.map((pool) => number(BONUS_LABELS[pool], pool, limits.bonus)),
        ),
      ),
    ];
  }

  function draw(form, change) {
    const seen = scope(form);
    const several = seen.fighting.length > 2;
    const card = (fighter, n) => {
      const numbered = _("Defender {number}", { number: n });
      const title = n ? (several ? numbered : _("Defender")) : _("Attacker");
      const among = n ? enemiesOf(map, form.sides[0]) : SIDES;
      const pickSide = change((side) => changeSide(map, form, n, side));
      const remove = change(() => form.fighters.splice(n, 1));
      return group(
        title,
        n < 2 &&
          sidesDiffer(map) &&
          among.length > 1 &&
          sidePicker(SIDE_LABELS[n], form.sides[n], pickSide, among),
        unitPicker(form, n),
        figures(fighter) && circumstances(fighter, n, seen),
        n > 0 && several && button(_("Remove defender {number}", { number: n }), remove),
      );
    };
    const set = (key) => change((value) => (form[key] = value));
    const add = change(() => form.fighters.push(newFighter()));
    const room = roomLeft(seen);
    const tunnels = _("Empty tunnels that it steps into");
    return [
      seen.fighting.map(card),
      room > 0 && button([icon("plus"), _("Add a defender")], add, { id: "add-defender" }),
      several && checkbox(_("The defenders do not touch each other"), form.apart, set("apart")),
      seen.fighting.length > 3 &&
        !form.apart &&
        h("p", { class: "muted" }, _("They stand in a row, in this order.")),
      room > 0 &&
        setting(
          tunnels,
          stepper(tunnels, Math.min(form.tunnels, room), set("tunnels"), { max: room }),
        ),
      seen.close &&
        checkbox(_("The attacker steps onto nothing but hazards"), form.hazard, set("hazard")),
      !seen.aloft &&
        setting(
          _("Tiles apart"),
          stepper(_("Distance"), form.distance, set("distance"), limits.at),
        ),
      saveButton(map),
    ];
  }

  const card = (form, answer) => throwsCard(referee, answer, form.fighters[0].unit, form.sides);
  const referee = new Referee("assault", map, { blank, question, draw, card, noDice: noThrows });
  return referee.start();
}

function changeSide(map, { sides, fighters }, n, side) {
  sides[n] = side;
  const enemies = enemiesOf(map, sides[0]);
  if (!enemies.includes(sides[1])) sides[1] = enemies[0];
  fighters.forEach((fighter, place) => {
    if (!fighter.own && !fields(map, sides[Math.min(place, 1)], fighter.unit)) fighter.unit = null;
  });
}
