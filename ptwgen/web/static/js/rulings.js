// The first screen: quick rulings, with no game to set up.

import { get, latestOnly } from "./lib/api.js";
import { fill, h, main } from "./lib/dom.js";
import { listMaps, mapChooser, mapUrl } from "./lib/maps.js";
import { startPage } from "./lib/shell.js";
import { assault } from "./rulings/assault.js";
import { combat } from "./rulings/combat.js";
import { buy, funds } from "./rulings/money.js";
import { move } from "./rulings/move.js";
import { hazard, sky, tunnel } from "./rulings/rolls.js";

const TOOLS = {
  combat: { label: "Combat", game: "ptw", build: combat },
  move: { label: "Move", game: "ptw", build: move },
  buy: { label: "Buy", game: "ptw", build: buy },
  funds: { label: "Funds", game: "ptw", build: funds },
  tunnel: { label: "Tunnel", game: "any", build: tunnel },
  assault: { label: "Assault", game: "pocket-tactics", build: assault },
  hazard: { label: "Hazard", game: "pocket-tactics", build: hazard },
  sky: { label: "Sky", game: "pocket-tactics", build: sky },
};

startPage(async () => {
  const maps = await listMaps();
  const latest = latestOnly();
  const heading = h("div", { class: "heading" });
  const tabs = h("nav", { class: "tools", "aria-label": "Kinds of ruling" });
  const desk = h("div", { class: "columns" });
  fill(main, h("div", { class: "stack" }, heading, tabs, desk));

  async function open(tool, ref) {
    fill(desk);
    fill(desk, await latest(get(mapUrl(ref)).then(tool.build)));
  }

  function route() {
    const name = location.hash.slice(1);
    const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : TOOLS.combat;
    const chooser = mapChooser(maps, tool.game, (ref) => open(tool, ref));
    const tab = ([key, each]) =>
      h("a", { href: `#${key}`, "aria-current": each === tool }, each.label);
    fill(heading, h("h1", null, "Quick rulings"), chooser.element);
    fill(tabs, Object.entries(TOOLS).map(tab));
    return open(tool, chooser.ref);
  }

  addEventListener("hashchange", () => location.hash !== "#main" && route());
  await route();
});
