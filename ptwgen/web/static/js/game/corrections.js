// The form that makes the record match the table. The server says which controls a game has.

import {
  button,
  checkbox,
  chip,
  group,
  onceButton,
  segments,
  select,
  setting,
  stepper,
} from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { computerPicker } from "../lib/games.js";
import { sideName, sideOptions } from "../lib/sides.js";
import { faultCard, verdictCard } from "../lib/verdict.js";
import { areYouSure } from "./manage.js";

const MOST_AT_ONCE = 20;
const PAGES = { tokens, game, changes };

export function corrections(draft) {
  const tabs = [
    ["tokens", "Tokens"],
    ["game", "Turn and score"],
    ["changes", `Changes: ${draft.edits.length}`],
  ];
  const { answer, error } = draft.refusal ?? {};
  const refused = ([edit, why]) =>
    verdictCard(why, { folded: true, extra: button("Leave that out", () => draft.drop(edit)) });
  return h(
    "fieldset",
    { class: "stack tight", "aria-label": "Correction", disabled: draft.applying },
    segments("What to correct", tabs, draft.tab, (tab) => draft.pick({ tab, unit: null })),
    draft.shown && PAGES[draft.tab](draft),
    h(
      "div",
      { class: "stack tight refusals", role: "alert" },
      error && faultCard(error),
      answer && verdictCard(answer, { folded: true }),
      [...draft.refused].map(refused),
    ),
  );
}

export function correctionButtons(draft) {
  const disabled = draft.applying;
  const cancel = () =>
    draft.edits.length
      ? areYouSure("Throw away these changes?", "Throw them away", () => draft.close())
      : draft.close();
  return [
    onceButton([icon("undo"), "Take back"], () => draft.drop(), {
      class: "wide",
      disabled: disabled || !draft.edits.length,
    }),
    onceButton("Cancel", cancel, { class: "wide", disabled }),
    onceButton("Apply", () => draft.apply(), { class: "wide primary", disabled }),
  ];
}

function tokens(draft) {
  const { form } = draft.shown;
  const [token] = draft.chosen;
  if (draft.tool) return waiting(draft);
  if (token && form.token) {
    const moving = form.token.controls.find(({ kind }) => kind === "cells");
    return [
      h(
        "div",
        { class: "row spread" },
        h("h2", null, sideName(token.side, `${token.unit} #${token.id}`)),
        button("Done", () => draft.pick({ token: null })),
      ),
      note(`To move it, tap ${cellsFor(moving)}.`),
      // Until the reply comes, the form is still that of the token tapped before.
      draft.shown.token === token.id && controls(draft, form.token.controls),
    ];
  }
  const { side, unit, count } = draft;
  const unitChip = (name) =>
    chip({ svg: draft.map.faces[side][name], name, pressed: name === unit }, () =>
      draft.pick({ unit: name === unit ? null : name }),
    );
  const aside = ({ label, command }) =>
    onceButton(label, () => draft.perform(...Array(count).fill({ ...command, side, unit })));
  const limits = { min: 1, max: MOST_AT_ONCE };
  return [
    h(
      "div",
      { class: "row spread" },
      segments("Side", sideOptions(), side, (to) => draft.pick({ side: to })),
      stepper("How many at a time", count, (to) => draft.pick({ count: to }), limits),
    ),
    h(
      "div",
      { class: "chips", role: "group", "aria-label": "Units to add" },
      draft.army.map(unitChip),
    ),
    note(
      unit
        ? `Tap ${cellsFor(draft.placing)} for each ${unit}.`
        : "Pick a unit to add, or tap a token on the board to change it.",
    ),
    unit && h("div", { class: "row" }, form.add_aside.map(aside)),
  ];
}

const cellsFor = ({ cells = 1 }) => (cells > 1 ? `all ${cells} of its tiles` : "its place");

const note = (text) => h("p", { class: "muted hint" }, text);

function waiting(draft) {
  const { label, cells = 1 } = draft.tool;
  return h(
    "div",
    { class: "row spread" },
    h("h2", null, label),
    button("Not now", () => draft.pick({})),
    note(cells > 1 ? `Tap ${cells} tiles on the board.` : "Tap its place on the board."),
  );
}

function game(draft) {
  if (draft.tool) return waiting(draft);
  const { computers: sides, level } = draft.link.view;
  return [
    draft.shown.form.sections.map((it) => group(it.title, controls(draft, it.controls))),
    computerPicker(draft.computer ?? { sides, level }, (to) => draft.setComputer(to)),
  ];
}

function changes(draft) {
  const items = draft.shown.told.map((text) => h("li", null, text));
  return [
    note("Nothing is changed until you apply it, and one Undo takes all of it back."),
    h("ol", { class: "earlier", "aria-label": "Changes" }, items),
  ];
}

function controls(draft, list) {
  const buttons = list.filter(({ kind }) => kind === "button" || kind === "cells");
  const act = (it) =>
    onceButton(it.label, () =>
      it.kind === "cells" ? draft.pick({ tool: it }) : draft.perform(it.command),
    );
  return [
    buttons.length > 0 && h("div", { class: "row" }, buttons.map(act)),
    list.filter((it) => !buttons.includes(it)).map((it) => valueField(draft, it)),
  ];
}

function valueField(draft, control) {
  const { kind, label, options, least = 0, step = 1 } = control;
  const [value, set] = [draft.valueOf(control), (to) => draft.set(control, to)];
  if (kind === "flag") return checkbox(label, value, set);
  if (kind === "choice") return setting(label, select(label, options, value, set));
  return setting(label, stepper(label, value, set, { min: least, step }));
}
