// Buttons, fields and pickers. Each shows the value that it is given, and reports a new one.

import { h, icon, smallSvg } from "./dom.js";
import { _, named } from "./messages.js";
import { sideClass } from "./sides.js";

export { SIDES, sideName, sideOptions } from "./sides.js";

export function button(content, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, content);
}

/** One that a double tap must not press twice, such as End turn: once pressed, it counts as new. */
export const onceButton = (content, onclick, attributes) =>
  button(content, onclick, { ...attributes, "data-once": true });

export function iconButton(name, label, onclick, attributes) {
  const look = { class: "square", "aria-label": label, title: label };
  return button(icon(name), onclick, { ...look, ...attributes });
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/** Several controls under one label. */
export function group(label, ...content) {
  const heading = h("span", { class: "label", "aria-hidden": true }, label);
  return h("div", { class: "stack tight", role: "group", "aria-label": label }, heading, content);
}

/** A label on the left, and its control on the right. */
export function setting(label, control) {
  return h("div", { class: "row" }, h("span", { class: "grow" }, label), control);
}

/** `options` are [value, label] pairs. */
export function select(label, options, value, change) {
  const onchange = (event) => change(options[event.target.selectedIndex][0]);
  const items = options.map(([each, text]) => h("option", { selected: each === value }, text));
  return h("select", { "aria-label": label, onchange }, items);
}

/** A row of buttons, one of them pressed. `options` are [value, content] pairs. */
export function segments(label, options, value, change) {
  const buttons = options.map(([each, content]) =>
    button(content, () => change(each), {
      class: sideClass(each),
      "aria-pressed": each === value,
    }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": label }, buttons);
}

export function checkbox(label, checked, change) {
  const onchange = (event) => change(event.target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** The buttons add `leap`. With `nudge` they report it to that, and leave the number as it is. */
export function stepper(
  label,
  value,
  change,
  { min = 0, max = 999_999, step = 1, leap = step, nudge = null } = {},
) {
  const grain = Math.min(step, 1);
  const move = (by) => (nudge ? nudge(by) : set(value + by));
  const set = (wanted) => {
    value = Math.min(max, Math.max(min, Math.round(wanted / grain) * grain || 0));
    input.value = value;
    change(value);
  };
  // An emptied field goes back to what it held.
  const onchange = () => (input.value === "" ? (input.value = value) : set(input.valueAsNumber));
  const numeric = {
    type: "number",
    inputmode: grain < 1 ? "decimal" : "numeric",
    step: grain,
    "aria-label": label,
  };
  const input = h("input", { ...numeric, value, min, max, onchange });
  return h(
    "span",
    { class: "stepper" },
    iconButton("minus", _("{label}: less", { label }), () => move(-leap)),
    input,
    iconButton("plus", _("{label}: more", { label }), () => move(leap)),
  );
}

export const art = (svg) => h("span", { class: "art", "aria-hidden": true }, smallSvg(svg));

/** A picture button. `count` replaces the tick that shows when it is pressed. */
export function chip({ svg, name: given, note = "", pressed = null, count = 0 }, onclick) {
  const name = named(given);
  return button(
    [svg && art(svg), name, note !== "" && note != null && h("small", null, note)],
    onclick,
    {
      class: /\S{9}/.test(name) ? "chip wordy" : "chip",
      "aria-label": note ? `${name}, ${note}` : name,
      "aria-pressed": pressed,
      "data-count": count || null,
    },
  );
}

export const chips = (items) => h("div", { class: "chips" }, items);

/** A bar that is `share` full, from 0 to 1. */
export function bar(share) {
  const filled = h("div");
  filled.style.width = `${Math.min(1, share) * 100}%`;
  return h("div", { class: "bar", "aria-hidden": true }, filled);
}
