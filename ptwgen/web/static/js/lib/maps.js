// The maps on offer, and the one that this browser last chose for each game.

import { get } from "./api.js";
import { select } from "./controls.js";
import { recall, remember } from "./store.js";

export const GAME_NAMES = { ptw: "Practical Tactical Warfare", "pocket-tactics": "Pocket-Tactics" };

export const mapUrl = (ref) => `/api/maps/${encodeURIComponent(ref)}`;

/** A <select> of one game's maps, or with "any" of all, and the ref that it starts on. */
export function mapChooser(maps, game, change) {
  const usable = maps.filter((map) => !map.faults && (game === "any" || map.game === game));
  const { ref } = usable.find((map) => map.ref === recall(`map.${game}`)) ?? usable[0];
  const options = usable.map((map) => [map.ref, map.own ? `${map.name} (${map.ref})` : map.name]);
  const element = select("Map", options, ref, (chosen) => {
    remember(`map.${game}`, chosen);
    change(chosen);
  });
  return { element, ref };
}

export const listMaps = () => get("/api/maps");

/** A unit's figures in a line, as "Movement 3 · Range 2". */
export const statLine = (unit) =>
  Object.entries(unit.stats)
    .map((stat) => stat.join("\u00a0"))
    .join(" · ");
