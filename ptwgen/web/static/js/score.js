// The scorekeeper, for groups that keep the position on the table. This browser keeps the sheet.

import { ApiError, get, post } from "./lib/api.js";
import {
  bar,
  button,
  chip,
  chips,
  group,
  iconButton,
  SIDES,
  segments,
  sideName,
  stepper,
} from "./lib/controls.js";
import { capital, fill, h, icon, main } from "./lib/dom.js";
import { listMaps, mapChooser, mapUrl } from "./lib/maps.js";
import { openDialog, startPage, toast } from "./lib/shell.js";
import { recall, remember } from "./lib/store.js";
import { verdictCard } from "./lib/verdict.js";

const UNDO_DEPTH = 200;

let maps, map, score;
let sheets = []; // The present one is last.
let queue = Promise.resolve();

startPage(async () => {
  maps = await listMaps();
  const kept = recall("score");
  try {
    await open(kept?.map ?? mapChooser(maps, "ptw").ref, kept?.sheets ?? []);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 400)) throw error;
    // The old sheet stays in store until a new one is begun, in case the map comes back.
    const text = `The last sheet cannot be opened: ${error.message}.`;
    fill(
      main,
      h("div", { class: "card stack" }, h("p", null, text), button("New sheet", offerNewSheet)),
    );
  }
  addEventListener(
    "storage",
    ({ key }) => key === "ptwgen.score" && open(recall("score").map, recall("score").sheets),
  );
});

async function open(ref, kept) {
  const details = await get(mapUrl(ref));
  score = await post("/api/score", { map: ref, sheet: kept.at(-1) });
  map = details;
  keep([...kept.slice(0, -1), score.sheet]);
}

/** Taps wait their turn, so that each counts from the sheet that the last one left. */
function inTurn(task) {
  queue = queue.then(task).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  });
}

const step = (kind, text) =>
  inTurn(async () => {
    score = await post("/api/score", { map: map.ref, sheet: sheets.at(-1), do: kind, text });
    if (!score.answer.allowed) toast(score.answer.verdict);
    keep(score.answer.allowed ? [...sheets.slice(-UNDO_DEPTH), score.sheet] : sheets);
  });

const undo = () => inTurn(() => sheets.length > 1 && open(map.ref, sheets.slice(0, -1)));

function keep(now) {
  sheets = now;
  if (!remember("score", { map: map.ref, sheets }))
    toast("this browser will not keep the sheet through a reload");
  draw();
}

function offerNewSheet() {
  const chooser = mapChooser(maps, "ptw", (ref) => (chooser.ref = ref));
  const start = () => inTurn(() => open(chooser.ref, []).then(() => dialog.close()));
  const dialog = openDialog(
    "New score sheet",
    group("Map", chooser.element),
    h("p", { class: "muted" }, "It replaces the present sheet."),
    button("Start", start, { class: "primary" }),
  );
}

function draw() {
  const { round, active, winner } = score.sheet;
  const title = h(
    "div",
    null,
    h("h1", null, "Scorekeeper"),
    h("p", { class: "muted" }, `${map.name} · Round ${round}`),
  );
  const turn = h(
    "div",
    { class: "card row turn" },
    h(
      "h2",
      { class: "grow" },
      winner ? [sideName(winner), " wins!"] : [sideName(active), " to play"],
    ),
    iconButton("undo", "Undo", undo, { disabled: sheets.length < 2 }),
    button("End turn", () => step("end"), { class: "primary", disabled: Boolean(winner) }),
  );
  const unitChip = (unit) =>
    chip({ svg: map.faces[active][unit.name], name: unit.name, note: `${unit.cost}` }, () =>
      step("buy", `1 ${unit.word}`),
    );
  const shop = h(
    "div",
    { class: "card" },
    group(`${capital(active)} buys`, chips(map.units.map(unitChip))),
  );
  const news = h("div", { "aria-live": "polite" }, verdictCard(score.answer, { folded: true }));
  const left = h(
    "div",
    { class: "stack" },
    turn,
    h("div", { class: "pair" }, SIDES.map(camp)),
    !winner && shop,
  );
  const places =
    map.locations.length > 0 &&
    h("div", { class: "card" }, group("Control", map.locations.map(holding)));
  const heading = h("div", { class: "heading" }, title, button("New sheet", offerNewSheet));
  fill(
    main,
    h(
      "div",
      { class: "stack" },
      heading,
      h("div", { class: "columns" }, left, h("div", { class: "stack" }, places, news)),
    ),
  );
}

function camp(side) {
  const { funds, base_damage: damage, active } = score.sheet;
  // A change, not a total, so that quick taps all count.
  const editor = (label, what, now, size) => {
    const change = (to) => {
      if (to !== now) step("edit", `${what} ${side} ${to > now ? "+" : ""}${to - now}`);
      now = to;
    };
    return stepper(`${capital(side)} ${label}`, now, change, { step: size });
  };
  const hit = (points) =>
    button(`+${points}`, () => step("edit", `base ${side} +${points}`), {
      "aria-label": `${points} damage to ${side}'s base`,
    });
  return h(
    "section",
    {
      class: `card stack tight camp ${side} ${side === active ? "active" : ""}`,
      "aria-label": capital(side),
    },
    h("h2", null, sideName(side)),
    h("span", { class: "label" }, icon("coin"), "Funds"),
    editor("funds", "funds", funds[side], 10),
    h("span", { class: "muted" }, `+${score.income[side]} a turn`),
    h("span", { class: "label" }, icon("base"), "Base damage"),
    editor("base damage", "base", damage[side], 1),
    bar(damage[side] / map.base_health),
    h("span", { class: "muted" }, `Falls at ${map.base_health}`),
    h("div", { class: "hits" }, [2, 3, 5].map(hit)),
  );
}

function holding({ name, word, value }) {
  const holders = [
    ["red", sideName("red")],
    ["none", "None"],
    ["blue", sideName("blue")],
  ];
  const give = (side) => step("edit", `control ${word} ${side}`);
  return h(
    "div",
    { class: "row holding" },
    h("span", { class: "grow" }, h("span", { class: "coin" }, value), name),
    segments(name, holders, score.sheet.control[name] ?? "none", give),
  );
}
