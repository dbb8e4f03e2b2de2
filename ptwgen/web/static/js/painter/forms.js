// Parts of the page that are redrawn as the server answers, but never while they are being typed in.

import { fill, h } from "../lib/dom.js";

const TYPED_IN = "input:is([type=text], [type=number]), textarea:not([readonly])";

/** {element, redraw()}, where `draw()` gives the content. */
export function part(attributes, draw) {
  let due = false;
  const element = h("div", { ...attributes, onfocusout: () => setTimeout(() => due && redraw()) });

  function redraw() {
    due = element.contains(document.activeElement) && document.activeElement.matches(TYPED_IN);
    if (due) return;
    const scrolled = element.querySelector(".strip")?.scrollLeft ?? 0;
    fill(element, draw());
    element.querySelector(".strip")?.scrollTo(scrolled, 0);
  }

  return { element, redraw };
}

/**
 * A line of text, or with `rows` several. With `pause`, a pause in typing reports it too.
 * `change` gets the new text and the one before it.
 */
export function textBox(value, change, { pause, ...attributes } = /** @type {any} */ ({})) {
  let timer;
  function report() {
    clearTimeout(timer);
    if (box.value !== value) change(box.value, value);
    value = box.value;
  }
  function oninput() {
    clearTimeout(timer);
    if (pause) timer = setTimeout(report, pause);
  }
  const shared = {
    autocomplete: "off",
    oninput,
    onchange: report,
    onleaving: report,
    ...attributes,
  };
  const box = attributes.rows ? h("textarea", shared) : h("input", { type: "text", ...shared });
  box.value = value;
  return box;
}

export const hint = (...text) => h("p", { class: "muted" }, text);

/** Two side by side, or one alone at the full width. */
export function pair(...halves) {
  const given = halves.flat().filter(Boolean);
  return given.length > 1 ? h("div", { class: "pair" }, given) : given;
}
