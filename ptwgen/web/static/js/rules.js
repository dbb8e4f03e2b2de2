// The rulebook of both games, searchable.

import { get, latestOnly } from "./lib/api.js";
import { fill, h, main } from "./lib/dom.js";
import { GAME_NAMES, listMaps, mapChooser } from "./lib/maps.js";
import { startPage } from "./lib/shell.js";
import { ruleText } from "./lib/verdict.js";

const TALLIES = ["No rule fits. Try one word, such as forest or range.", "One rule fits."];

startPage(async () => {
  const latest = latestOnly();
  const chooser = mapChooser(await listMaps(), "any", (ref) => {
    map = ref;
    search();
  });
  let map = chooser.ref;
  const label = "Search the rules";
  const words = h("input", {
    type: "search",
    class: "grow",
    placeholder: label,
    "aria-label": label,
    oninput: search,
  });
  const count = h("p", { class: "muted", role: "status" });
  const book = h("div", { class: "stack" });

  async function search() {
    const found = await latest(get("/api/rules", { words: words.value, map }));
    const searching = words.value.trim() !== "";
    const tally = TALLIES[found.length] ?? `${found.length} rules fit.`;
    count.textContent = searching
      ? tally
      : "Each rule says whether it is printed in the game, or is ours. The map sets the house rules.";
    fill(
      book,
      grouped(found, "game").map(([game, entries]) => part(game, entries)),
    );
  }

  const heading = h("div", { class: "heading" }, h("h1", null, "Rulebook"), chooser.element);
  fill(main, h("div", { class: "stack" }, heading, words, count, book));
  await search();
});

function grouped(entries, key) {
  const names = [...new Set(entries.map((entry) => entry[key]))];
  return names.map((name) => [name, entries.filter((entry) => entry[key] === name)]);
}

function part(game, entries) {
  const topic = ([name, rules]) =>
    h("section", { class: "card" }, h("p", { class: "label" }, name), rules.map(entry));
  return [
    h("h2", null, GAME_NAMES[game]),
    h("div", { class: "topics" }, grouped(entries, "topic").map(topic)),
  ];
}

function entry({ rule, gap, switches }) {
  const note = (text) => h("p", { class: "muted" }, text);
  const text = ruleText(rule);
  if (gap) text.append(note(`Why we had to decide: ${gap}`));
  text.append(
    ...Object.entries(switches).map(([key, value]) => note(`House rule: ${key} is ${value}.`)),
  );
  return text;
}
