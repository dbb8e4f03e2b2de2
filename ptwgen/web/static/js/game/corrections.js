// Making the record match the table. Each correction is an `edit` command, and goes in the log.

import {
  button,
  checkbox,
  field,
  group,
  SIDES,
  select,
  setting,
  stepper,
} from "../lib/controls.js";
import { capital, h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";

const SIDE_NAMES = SIDES.map((side) => [side, capital(side)]);

export function openCorrections(hand) {
  const { view, map } = hand;
  const changes = new Map(); // The lines to send, by the words that start each.
  const note = (start, now) => (value) =>
    value === now ? changes.delete(start) : changes.set(start, `${start} ${value}`);
  const form = {
    number: (label, start, now, options) =>
      setting(label, stepper(label, now, note(start, now), options)),
    choice: (label, start, now, options) =>
      setting(label, select(label, options, now, note(start, now))),
    yesNo: (label, start, now) =>
      checkbox(label, now, (on) => note(start, now ? "yes" : "no")(on ? "yes" : "no")),
    now: (label, line) => button(label, () => send([line])),
    onBoard: (label, errand) =>
      button(label, () => {
        dialog.close();
        hand.startErrand(errand());
      }),
  };

  async function send(lines) {
    dialog.close();
    for (const [n, line] of lines.entries()) {
      if (!(await hand.play(line, view.revision + n))) break;
    }
  }

  const [token] = hand.chosen;
  // A number that was typed is noted a moment after its field is left.
  const apply = () => setTimeout(() => send([...changes.values()]));
  const dialog = openDialog(
    "Corrections",
    token
      ? tokenEdits(token, map, form)
      : h("p", { class: "muted" }, "To correct one token, tap it on the board first."),
    view.phase
      ? scoreEdits(view, map, form)
      : form.choice("Whose turn", "edit turn", view.active, SIDE_NAMES),
    button("Apply", apply, { class: "primary" }),
    boardEdits(view, map, form),
    typed(map, send),
  );
}

function tokenEdits(token, map, form) {
  const tag = `#${token.id}`;
  const count = map.units.find(({ name }) => name === token.unit).hexes;
  const shift = () => ({
    hint: `Tap where ${token.unit} really is${tiles(count)}`,
    count,
    line: (at) => `edit move ${tag} ${at}`,
  });
  const zones =
    map.game === "ptw"
      ? []
      : [
          ["To reserves", "reserves"],
          ["To losses", "lost"],
        ];
  return group(
    `${token.side} ${token.unit} ${tag}`,
    h(
      "div",
      { class: "row" },
      form.onBoard("Put it elsewhere", shift),
      form.now("Remove it", `edit remove ${tag}`),
      zones.map(([label, zone]) => form.now(label, `edit move ${tag} ${zone}`)),
    ),
    map.game === "ptw" && [
      form.number("Damage", `edit damage ${tag}`, token.damage ?? 0),
      form.number("Movement spent", `edit spent ${tag}`, token.spent ?? 0),
      form.yesNo("It has attacked", `edit attacked ${tag}`, Boolean(token.attacked)),
    ],
  );
}

const tiles = (count) => (count > 1 ? `: all ${count} tiles` : "");

function scoreEdits(view, map, form) {
  const holders = [["none", "Nobody"], ...SIDE_NAMES];
  const control = ({ name, word }) =>
    form.choice(name, `edit control ${word}`, view.control[name] ?? "none", holders);
  return [
    group(
      "Score",
      SIDES.map((side) =>
        form.number(`${capital(side)} funds`, `edit funds ${side}`, view.funds[side], { step: 10 }),
      ),
      SIDES.map((side) =>
        form.number(`${capital(side)} base damage`, `edit base ${side}`, view.base_damage[side]),
      ),
    ),
    group(
      "Turn",
      form.choice("Whose turn", "edit side", view.active, SIDE_NAMES),
      form.choice("Phase", "edit phase", view.phase, Object.entries(view.phases)),
      form.number("Round", "edit round", view.round, { min: 1 }),
      form.choice("The computer plays", "computer", view.computer ?? "off", [
        ["off", "Nobody"],
        ...SIDE_NAMES,
      ]),
    ),
    map.locations.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, "Control of locations"),
        h("div", { class: "stack tight" }, map.locations.map(control)),
      ),
  ];
}

function boardEdits(view, map, form) {
  let [side, unit] = [view.active, map.units[0]];
  const add = () => ({
    hint: `Tap where ${unit.name} goes${tiles(unit.hexes)}`,
    count: unit.hexes,
    line: (at) => `edit add ${side} ${unit.word} ${at}`,
  });
  const verb = map.game === "ptw" ? "terrain" : "tile";
  const flip = (kind) => () => ({
    hint: `Tap the tunnel that should be ${kind}`,
    line: (at) => `edit ${verb} ${at} ${kind}`,
  });
  return [
    group(
      "Add a token",
      h(
        "div",
        { class: "row" },
        select("Side", SIDE_NAMES, side, (to) => (side = to)),
        select(
          "Unit",
          map.units.map((each) => [each, each.name]),
          unit,
          (to) => (unit = to),
        ),
        form.onBoard("Place it", add),
      ),
    ),
    group(
      "Tunnels",
      h(
        "div",
        { class: "row" },
        form.onBoard("Flip one", flip("wasteland")),
        form.onBoard("Flip one back", flip("tunnel")),
      ),
    ),
  ];
}

function typed(map, send) {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    send([input.value]);
  };
  const usage = ({ form, meaning }) =>
    h("p", null, h("code", null, form), h("br"), h("span", { class: "muted" }, meaning));
  return [
    h(
      "form",
      { class: "typed", onsubmit },
      field("Or type any command", input),
      h("button", null, "Send"),
    ),
    h(
      "details",
      null,
      h("summary", null, "The commands"),
      h("div", { class: "stack tight" }, map.commands.map(usage)),
    ),
  ];
}
