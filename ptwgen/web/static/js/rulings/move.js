// May it move there? Tap where it stands and where it is going.

import { get } from "../lib/api.js";
import { Board } from "../lib/board.js";
import { button, chip, chips, segments, setting, sideOptions, stepper } from "../lib/controls.js";
import { fill, h, s } from "../lib/dom.js";
import { mapUrl } from "../lib/maps.js";
import { cross, outline, route, tag, wash } from "../lib/marks.js";
import { Pieces } from "../lib/pieces.js";
import { Referee } from "./referee.js";

const STEPS = [
  ["from", "From"],
  ["to", "To"],
  ["other", "In the way"],
];

export async function move(map) {
  const token = () => ({ side: "red", unit: map.units[0] });
  const form = {
    step: "from",
    mover: token(),
    other: token(),
    from: null,
    to: null,
    spent: 0,
    others: [],
  };
  let accepted = { from: null, others: [] }; // The last position that the rules allowed.

  const board = new Board({ tap });
  const pieces = new Pieces(map.faces);
  const [below, above] = [s("g"), s("g")];
  fill(board.overlay, below, pieces.element, above);
  board.show(await get(`${mapUrl(map.ref)}/art`));
  const controls = h("div", { class: "stack tight" });
  const referee = new Referee("move", map, question, { heard });

  function question() {
    if (!form.from) return "Pick the token, then tap the square that it stands on.";
    const text = `${form.mover.unit.word} ${form.from} ${form.to ?? form.from}`;
    return { text, side: form.mover.side, spent: form.spent, tokens: form.others };
  }

  function tap(name) {
    const { side, unit } = form.other;
    if (!form.from || form.step === "from")
      Object.assign(form, { from: name, to: null, step: "to" });
    else if (form.step === "to") form.to = name;
    else form.others = [...form.others, `${side} ${unit.word} ${name}`];
    refresh();
  }

  function heard(answer, error) {
    if (error) {
      Object.assign(form, accepted, accepted.from ? {} : { step: "from" });
      return draw();
    }
    accepted = { from: form.from, others: form.others };
    const { tokens = [], reach = {}, path } = answer?.facts ?? {};
    const cell = (name) => board.cells.get(name);
    const goals = Object.keys(reach).filter((name) => name !== form.from);
    pieces.show(tokens, [0]);
    fill(
      below,
      goals.map((name) => wash(cell(name))),
    );
    const costs = goals.map((name) => tag(cell(name).cx, cell(name).cy, `${reach[name]}`));
    const way = path?.length > 1 && route(path.map(cell), answer.allowed ? "" : "refused");
    fill(
      above,
      form.to && answer ? [way, (answer.allowed ? outline : cross)(cell(form.to))] : costs,
    );
    if (!answer) return;
    if (form.to) return referee.reveal();
    board.reveal([form.from, ...goals], true);
    referee.hint("Now tap where it is going.");
  }

  const set = (thing, key) => (value) => {
    thing[key] = value;
    refresh();
  };

  function draw() {
    const who = form.step === "other" ? form.other : form.mover;
    const unitChip = (unit) =>
      chip(
        { svg: map.faces[who.side][unit.name], name: unit.name, pressed: who.unit === unit },
        () => set(who, "unit")(unit),
      );
    const spent = stepper("Movement already spent", form.spent, set(form, "spent"), { max: 99 });
    fill(
      controls,
      segments("What a tap on the board sets", STEPS, form.step, set(form, "step")),
      chips(map.units.map(unitChip)),
      h(
        "div",
        { class: "row spread" },
        segments("Side", sideOptions(), who.side, set(who, "side")),
        form.step === "other" && button("Clear them", () => set(form, "others")([])),
      ),
      form.step !== "other" && setting("Movement spent", spent),
    );
  }

  function refresh() {
    draw();
    referee.ask();
  }

  refresh();
  return h(
    "div",
    { class: "mover" },
    h("div", { class: "card" }, controls),
    board.element,
    referee.element,
  );
}
