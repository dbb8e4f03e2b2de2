// Where a map comes from: the generator, a file, or this browser's drafts.

import { get, post } from "../lib/api.js";
import { button, checkbox, group, iconButton, segments } from "../lib/controls.js";
import { dateAndTime, fill, h, icon } from "../lib/dom.js";
import { attempt } from "../lib/jobs.js";
import { listMaps } from "../lib/maps.js";
import { allDrafts, discard, keptDraft, newDraft, unsaved } from "./drafts.js";
import { fileButton } from "./files.js";
import { hint } from "./forms.js";
import { generator } from "./generator.js";
import { PATIENT } from "./session.js";

/** `open(draft, files)` gets the choice. `current` is the draft that is open now, if any. */
export async function chooser(open, current) {
  const [maps, games] = await Promise.all(
    [listMaps(), get("/api/painter/games")].map((list) => list.catch(() => [])),
  );
  const [tabs, body] = [h("div"), h("div", { class: "stack" })];
  let fresh;
  const pages = {
    New: () => (fresh ??= generator(games, open)),
    Open: () => existing(maps, games, open),
    Drafts: () => drafts(open, current, () => show("Drafts")),
  };
  function show(page) {
    const count = allDrafts().length;
    const options = [
      ["New", "New"],
      ["Open", "Open"],
      ["Drafts", count ? `Drafts (${count})` : "Drafts"],
    ];
    fill(tabs, segments("Start from", options, page, show));
    fill(body, pages[page]());
  }
  show("New");
  const kept = current && unsaved(current) && hint(`“${current.title}” stays under Drafts.`);
  return [tabs, kept, body];
}

function row(title, detail, onclick) {
  return button(
    [
      h("span", { class: "grow" }, h("b", null, title), h("span", { class: "muted" }, detail)),
      icon("next"),
    ],
    onclick,
    { class: "listed grow" },
  );
}

function existing(maps, games, open) {
  const faults = h("div", { role: "alert" });
  let variant = false;
  const upload = (files) =>
    attempt(faults, async () => {
      const sheet = await post("/api/painter/open", { files }, PATIENT);
      delete files[sheet.name];
      await open(newDraft(sheet, { uploaded: true }), files);
    });
  const entry = ({ ref, name, columns, rows, own, faults: faulty }) => {
    const detail = faulty ? "Has faults" : `${columns} × ${rows}${own ? ` · ${ref}` : ""}`;
    return row(name, detail, () =>
      attempt(faults, async () => {
        const sheet = await post("/api/painter/open", { map: ref, variant }, PATIENT);
        await open(newDraft(sheet, { saved: variant ? null : sheet.data }));
      }),
    );
  };
  const mapList = (title, these) =>
    these.length > 0 && group(title, h("div", { class: "map-list" }, these.map(entry)));
  return [
    h(
      "div",
      { class: "stack tight" },
      fileButton("Upload a map", upload),
      hint("Choose its unit files and pictures too."),
    ),
    faults,
    checkbox("Start a variant, which holds only what you change", variant, (on) => (variant = on)),
    mapList(
      "In the games folder",
      maps.filter((map) => map.own),
    ),
    games.map(({ id, title }) =>
      mapList(
        title,
        maps.filter((map) => !map.own && map.game === id),
      ),
    ),
  ];
}

function drafts(open, current, redraw) {
  const entry = (draft) => {
    const when = dateAndTime(draft.when);
    const isOpen = draft.id === current?.id;
    const detail = [isOpen && "Open now", when, unsaved(draft) && "not downloaded"]
      .filter(Boolean)
      .join(" · ");
    const drop = () => {
      if (
        unsaved(draft) &&
        !confirm(`“${draft.title}” has not been downloaded. Delete it for good?`)
      )
        return;
      discard(draft);
      redraw();
    };
    const bin = iconButton("bin", `Delete ${draft.title}`, drop, {
      class: "square quiet",
      disabled: isOpen,
    });
    return h(
      "div",
      { class: "row" },
      row(draft.title, detail, () => open(keptDraft(draft.id) ?? draft)),
      bin,
    );
  };
  return [
    allDrafts().map(entry),
    hint(
      "Drafts are kept in this browser only. Safari may delete them after a week without a visit, so download any map that you want to keep.",
    ),
  ];
}
