// The story of the game, with every die.

import { get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { diceRow } from "../lib/dice.js";
import { capital, fill, h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";

export async function openLog(url) {
  const list = h("ol", { class: "log", reversed: true });
  const more = h("div");

  async function turnPage(query) {
    fill(more);
    const entries = await get(`${url}/log`, query);
    const before = entries.at(-1).number;
    list.append(...entries.map(entry));
    fill(more, before > 1 && button("Earlier", () => turnPage({ before })));
  }

  await turnPage({});
  openDialog("Log", list, more);
}

function entry({ number, when, line, answer, undone, by_computer, real_dice }) {
  const about = [
    `${number}`,
    capital(when),
    line,
    by_computer && "by the computer",
    undone && "undone",
  ];
  const whose = h(
    "span",
    { class: "muted" },
    real_dice ? "The players' own dice" : "The referee's dice",
  );
  return h(
    "li",
    { class: undone && "undone" },
    h("p", { class: "muted" }, about.filter(Boolean).join(" · ")),
    h("b", null, answer.verdict),
    answer.working.map((text) => h("p", null, text)),
    answer.rolls.length > 0 && h("div", { class: "row" }, diceRow(answer.rolls), whose),
  );
}
