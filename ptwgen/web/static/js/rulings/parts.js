// Controls that several forms have.

import { chip, chips, segments } from "../lib/controls.js";
import { armyOf } from "../lib/maps.js";
import { SIDES, sideName } from "../lib/sides.js";

/** Whether it matters to a fight whose tokens are whose. */
export const sidesDiffer = (map) =>
  map.sides.length > 2 || map.sides.some(({ units }) => units.length < map.units.length);

export const sidePicker = (label, side, pick, among = SIDES) =>
  segments(
    label,
    among.map((id) => [id, sideName(id)]),
    side,
    pick,
  );

/** A chip for each unit of a side's army. `count(name)` is how many of it are chosen. */
export function unitChips(map, side, count, pick, more = null) {
  const unitChip = ({ name }) => {
    const chosen = count(name);
    const shown = { svg: map.faces[side][name], name, pressed: Boolean(chosen) };
    return chip({ ...shown, count: chosen === true ? 0 : chosen }, () => pick(name));
  };
  return chips([armyOf(map, side).map(unitChip), more]);
}

export const fields = (map, side, unit) => armyOf(map, side).some(({ name }) => name === unit);
