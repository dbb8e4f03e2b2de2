// Building elements. Strings only ever become text, so no name can turn into markup.

import { owe } from "./drawn.js";

const SVG = "http://www.w3.org/2000/svg";

/** h("button", {class: "primary", onclick}, "Roll"). Null and false children are left out. */
export function h(tag, attributes, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/** The same for SVG elements. */
export function s(tag, attributes, ...children) {
  return dress(document.createElementNS(SVG, tag), attributes, children);
}

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(present));
  return element;
}

const present = (value) => value != null && value !== false;

export const CONTROLS = "button, input, select, textarea, summary, a[href]";

// A button that is replaced under a finger loses the tap, and a number field that is replaced loses
// what is being typed. So their redraw waits.
let pressed = null;
let typing = null;
const postponed = new Map();

function catchUp() {
  for (const [element, { children }] of [...postponed]) fill(element, children);
}

function release(button) {
  if (pressed === button) pressed = null;
  setTimeout(catchUp);
}

function stopTyping({ target }) {
  if (target !== typing) return;
  setTimeout(() => {
    if (target === typing) typing = null;
    catchUp();
  });
}

const listen = (kind, listener) => globalThis.addEventListener?.(kind, listener, true);
listen("pointerdown", ({ target }) => (pressed = target.closest("button, summary")));
listen("pointerup", ({ target }) => {
  // A typed number counts before the tap that follows it. Safari would leave it in its field.
  if (target !== typing) typing?.blur();
  setTimeout(release, 300, pressed);
});
for (const end of ["click", "pointercancel", "contextmenu"]) listen(end, () => release(pressed));
listen("input", ({ target }) => target.type === "number" && (typing = target));
for (const end of ["change", "focusout"]) listen(end, stopTyping);

/** Replace what an element holds. The keyboard's place moves to the like control, if any. */
export function fill(element, ...children) {
  postponed.get(element)?.done();
  postponed.delete(element);
  if (element.contains(pressed) || element.contains(typing)) {
    postponed.set(element, { children, done: owe() });
    return element;
  }
  const focused = element.contains(document.activeElement) && document.activeElement;
  const namesakes = () =>
    [...element.querySelectorAll(CONTROLS)].filter((other) => nameOf(other) === nameOf(focused));
  const place = focused ? namesakes().indexOf(focused) : -1;
  element.replaceChildren(...children.flat(Infinity).filter(present));
  if (!focused || focused === element) return element;
  (focused.isConnected ? focused : namesakes()[place])?.focus({ preventScroll: true });
  if (!element.contains(document.activeElement)) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  return element;
}

export const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

export function icon(name) {
  const use = s("use", { href: `#icon-${name}` });
  return s("svg", { class: "icon", "aria-hidden": true }, use);
}

/** An element from SVG that the server drew, where users' text is already escaped. */
export function parseSvg(text) {
  const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
  return document.importNode(documentElement, true);
}

const parsed = new Map();

/** As `parseSvg`, for the tokens and swatches that every redraw has. */
export function smallSvg(text) {
  if (!parsed.has(text)) parsed.set(text, parseSvg(text));
  return parsed.get(text).cloneNode(true);
}

/** In the page's language, as the device's own country writes it. */
export function dateAndTime(ms) {
  const language = document.documentElement.lang.match(/^[a-z]{2,3}/)?.[0] ?? "en";
  const locales = [...navigator.languages.filter((it) => it.startsWith(language)), language];
  return new Date(ms).toLocaleString(locales, { dateStyle: "medium", timeStyle: "short" });
}

export const main = globalThis.document?.getElementById("main");
