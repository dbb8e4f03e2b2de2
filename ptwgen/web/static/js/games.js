// The saved games, and starting a new one.

import { ApiError, encodeFiles, get } from "./lib/api.js";
import { field, group, segments } from "./lib/controls.js";
import { capital, dateAndTime, fill, h, icon, main } from "./lib/dom.js";
import { pageOf, startGame } from "./lib/games.js";
import { attempt } from "./lib/jobs.js";
import { GAME_NAMES, listMaps } from "./lib/maps.js";
import { startPage } from "./lib/shell.js";
import { faultCard } from "./lib/verdict.js";

const OPPONENTS = [
  [null, "Nobody"],
  ["blue", "Blue"],
  ["red", "Red"],
];
const UPLOAD = Symbol("upload");

startPage(async () => {
  const [games, maps] = await Promise.all([get("/api/games"), listMaps()]);
  const none = h(
    "p",
    { class: "muted" },
    "None yet. Every move is saved as it is made, and any device here can join in.",
  );
  const saved = h(
    "section",
    { class: "card stack tight" },
    h("h2", null, "Saved games"),
    games.length ? games.map(savedGame) : none,
  );
  // On a phone the form is below all the saved games.
  const shortcut = h("a", { class: "button shortcut", href: "#new" }, "New game");
  fill(
    main,
    h(
      "div",
      { class: "stack" },
      h("div", { class: "heading" }, h("h1", null, "Games"), games.length > 0 && shortcut),
      h("div", { class: "columns" }, saved, newGame(maps)),
    ),
  );
});

function savedGame({ name, map, when, computer, changed, fault }) {
  if (fault)
    return h(
      "div",
      { class: "saved" },
      icon("alert"),
      h("span", { class: "grow" }, h("b", null, name), note(capital(fault))),
    );
  const date = dateAndTime(changed * 1000);
  const about = [map, computer && "against the computer", date].filter(Boolean).join(" · ");
  const text = h("span", { class: "grow" }, h("b", null, name), note(capital(when)), note(about));
  return h("a", { class: "saved", href: pageOf(name) }, icon("flag"), text, icon("next"));
}

const note = (text) => h("span", { class: "muted" }, text);

function newGame(maps) {
  const form = { map: maps[0], computer: null };
  const name = h("input", {
    type: "text",
    maxlength: 60,
    placeholder: "Named after the map",
    autocomplete: "off",
  });
  const files = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    "aria-label": "Map files",
  });
  const about = h("p", { class: "muted" });
  const opponent = h("div");
  const faults = h("div", { role: "alert" });
  const start = h("button", { class: "primary" }, "Start the game");
  const hexes = () => form.map.game === "pocket-tactics";

  function draw() {
    const uploading = form.map === UPLOAD;
    files.hidden = !uploading;
    about.textContent = uploading
      ? "Choose the map, with any unit files and pictures that it names."
      : (form.map.description ?? "");
    const pick = (side) => {
      form.computer = side;
      draw();
    };
    fill(
      opponent,
      !hexes() &&
        group("The computer plays", segments("Computer's side", OPPONENTS, form.computer, pick)),
    );
    fill(faults, form.map.faults && faultCard({ causes: form.map.faults }));
  }

  function option(map, title, detail) {
    const onchange = () => {
      form.map = map;
      draw();
    };
    const radio = h("input", { type: "radio", name: "map", checked: map === form.map, onchange });
    return h(
      "label",
      { class: "check option" },
      radio,
      h("b", { class: "grow" }, title),
      note(detail),
    );
  }

  const mapOption = (map) =>
    option(
      map,
      map.name,
      map.faults ? "has faults" : `${map.own ? `${map.ref} · ` : ""}${map.columns} × ${map.rows}`,
    );
  const shelf = (game, title) =>
    group(title, maps.filter((map) => map.game === game).map(mapOption));

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    await attempt(faults, create);
    start.disabled = false;
  }

  async function create() {
    if (form.map === UPLOAD && !files.files.length)
      throw new ApiError(["choose a map file first"], 400);
    const source =
      form.map === UPLOAD ? { files: await encodeFiles(files.files) } : { map: form.map.ref };
    await startGame({ ...source, name: name.value, computer: hexes() ? null : form.computer });
  }

  draw();
  return h(
    "form",
    { id: "new", class: "card stack", onsubmit },
    h("h2", null, "New game"),
    Object.entries(GAME_NAMES).map(([game, title]) => shelf(game, title)),
    group(
      "Your own",
      maps.filter((map) => map.faults).map(mapOption),
      option(UPLOAD, "Upload a map", "YAML"),
      files,
    ),
    about,
    opponent,
    field("Name", name),
    faults,
    start,
  );
}
