// Dragging out locations, reshaping them, and giving each its name, value and owner.

import {
  button,
  field,
  group,
  iconButton,
  segments,
  sideOptions,
  stepper,
} from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { hint, textBox } from "./forms.js";

const MODES = [
  ["new", "New"],
  ["grow", "Grow"],
  ["erase", "Erase"],
];
const HINTS = {
  new: "Drag out a box for a new location, or tap one to change it.",
  grow: "Tap a location, then drag over the squares to add to it.",
  erase: "Drag over the squares to take out of their locations.",
};

export class LocationsTab {
  label = "Locations";
  icon = "coin";
  mode = "new";
  number = null;
  wanted = null; // A name or a square to find the chosen location by, as edits renumber them.

  constructor(studio) {
    this.studio = studio;
  }

  get all() {
    return this.studio.session.view?.locations ?? [];
  }

  chosen() {
    return this.all[this.number]?.cells;
  }

  follow({ locations }) {
    const { name, cell } = this.wanted ?? {};
    const fits = [
      (it) => it.name === name && it.cells.includes(cell),
      (it) => it.name === name,
      (it) => it.cells.includes(cell),
    ];
    this.note(fits.map((fit) => locations.findIndex(fit)).find((number) => number >= 0) ?? null);
  }

  note(number) {
    const location = this.all[number];
    this.number = number;
    this.wanted = location && { name: location.name, cell: location.cells[0] };
  }

  choose(number) {
    this.note(number);
    this.studio.redraw();
  }

  tool() {
    const { studio, mode } = this;
    const location = mode === "grow" ? this.number : null;
    const edit = (cells) =>
      studio.mirrored(
        mode === "erase" ? { do: "release", cells } : { do: "claim", cells, location },
      );
    return {
      box: mode !== "erase" && location === null,
      edit,
      finish: (done) => this.finish(done),
    };
  }

  finish(edit) {
    const [cell, ...more] = edit.cells;
    const under = this.all.findIndex(({ cells }) => cells.includes(cell));
    if (edit.do === "claim" && !more.length && under >= 0) return this.choose(under);
    if (edit.location === null) Object.assign(this, { number: null, wanted: { cell } });
    this.studio.edit(edit);
    this.studio.redraw();
  }

  draw({ locations }) {
    const pick = (mode) => {
      this.mode = mode;
      this.studio.redraw();
    };
    const entry = ({ name, value, cells }, number) =>
      button(
        [h("b", { class: "worth" }, value), h("span", { class: "grow" }, name)],
        () => {
          this.choose(number);
          this.studio.easel.board.reveal(cells);
        },
        { "aria-pressed": number === this.number },
      );
    return [
      h("div", { class: "places" }, segments("Dragging", MODES, this.mode, pick)),
      locations[this.number]
        ? this.form(locations[this.number], this.number)
        : hint(HINTS[this.mode]),
      locations.length > 0 &&
        group("On this map", h("div", { class: "entries" }, locations.map(entry))),
    ];
  }

  form({ name, value, owner }, location) {
    const { studio } = this;
    const describe = (changes) => studio.edit({ do: "describe", location, ...changes });
    const remove = () => {
      studio.edit({ do: "delete", location });
      this.choose(null);
    };
    const owners = [[null, "Nobody"], ...sideOptions()];
    return h(
      "div",
      { class: "location" },
      field(
        "Name",
        textBox(name, (text) => describe({ name: text }), { maxlength: 100 }),
      ),
      group(
        "Pays",
        stepper("Value", value, (amount) => describe({ value: amount }), { step: 5 }),
      ),
      h(
        "div",
        { class: "row" },
        h(
          "div",
          { class: "grow" },
          group(
            "Held at the start by",
            segments("Owner", owners, owner, (side) => describe({ owner: side })),
          ),
        ),
        iconButton("bin", "Delete this location", remove),
      ),
    );
  }
}
