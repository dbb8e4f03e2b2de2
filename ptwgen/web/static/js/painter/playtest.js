// Computer players try the map. Closing the dialog stops them.

import { ApiError, send } from "../lib/api.js";
import { bar, button, group, SIDES, segments, sideName } from "../lib/controls.js";
import { fill, h, parseSvg } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { faultCard, workingList } from "../lib/verdict.js";
import { hint } from "./forms.js";

const GAMES = [20, 100, 500].map((count) => [count, String(count)]);

const percent = (share) => `${Math.round(share * 100)}%`;

export function openPlaytest(session) {
  let games = 100;
  let running = new AbortController();
  const [controls, result] = [h("div", { class: "stack" }), h("div", { class: "stack" })];

  function offer() {
    const pick = (count) => {
      games = count;
      offer();
    };
    const note = hint(
      "More games give a surer answer. It stops after two minutes, with the games played by then.",
    );
    fill(
      controls,
      group("Games", segments("Games", GAMES, games, pick)),
      note,
      button("Play them", start, { class: "primary" }),
    );
  }

  async function start() {
    const { signal } = (running = new AbortController());
    const progress = h("progress", { "aria-label": "Games played" });
    const count = hint("Setting up the board…");
    fill(
      controls,
      progress,
      count,
      button("Stop", () => running.abort()),
    );
    fill(result);
    try {
      await session.run();
      const response = await send("/api/painter/playtest", {
        body: { ...session.sheet, games },
        signal,
      });
      const last = await follow(response, ({ done, total }) => {
        Object.assign(progress, { max: total, value: done });
        count.textContent = `${percent(done / total)} played`;
      });
      fill(result, last.errors ? faultCard({ causes: last.errors }) : report(last, games));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!signal.aborted) fill(result, faultCard(error));
    }
    offer();
  }

  offer();
  result.setAttribute("aria-live", "polite");
  openDialog("Playtest", result, controls).addEventListener("close", () => running.abort());
}

/** Report each line of progress, and give the line that ends the stream. */
async function follow(response, progress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({}));
    if (value === undefined) throw new ApiError(["the playtest was cut off"], 0);
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (!("done" in line)) return line;
      progress(line);
    }
  }
}

function report({ report: facts, verdict, heat }, asked) {
  const {
    games,
    wins,
    unfinished,
    red_share: red,
    first_player_edge: edge,
    median_rounds: rounds,
  } = facts;
  const headline = h("p", { class: "outcome" }, verdict);
  if (!games) return headline;
  const won = (side) =>
    h(
      "div",
      { class: `chance ${side}` },
      h("b", null, wins[side]),
      h("small", null, "won by ", sideName(side)),
      bar(wins[side] / games),
    );
  const points = (share) => `${share < 0 ? "−" : "+"}${Math.abs(Math.round(share * 100))}`;
  const lines = [
    games < asked && `Time ran out after ${games} of ${asked} games.`,
    red &&
      `Red wins ${percent(red.value)}; with 95% confidence, ${percent(red.low)} to ${percent(red.high)}.`,
    edge &&
      `Moving first is worth ${points(edge.value)} points in 100 (${points(edge.low)} to ${points(edge.high)}).`,
    rounds && `A typical game lasts ${rounds} rounds.`,
    unfinished > 0 && `${unfinished} did not finish.`,
  ];
  return [
    headline,
    h("div", { class: "odds" }, SIDES.map(won)),
    workingList(lines.filter(Boolean)),
    h(
      "div",
      { class: "heat", role: "img", "aria-label": "Heat map of the fighting" },
      parseSvg(heat),
    ),
    table("Turns held", Object.entries(facts.locations), percent),
    table(
      "Bought in a game",
      Object.entries(facts.units).map(([name, unit]) => [name, unit.bought]),
      (count) => count.toFixed(1),
    ),
  ];
}

function table(title, rows, format) {
  const head = h(
    "tr",
    null,
    h("th", { class: "label", scope: "col" }, title),
    SIDES.map((side) => h("th", { scope: "col" }, sideName(side))),
  );
  const row = ([name, figures]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      SIDES.map((side) => h("td", null, format(figures[side]))),
    );
  return rows.length > 0 && h("table", { class: "figures" }, head, rows.map(row));
}
