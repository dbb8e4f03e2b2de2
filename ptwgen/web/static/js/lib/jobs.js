// Work that takes a while and may fail, such as making a file to download.

import { ApiError } from "./api.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { faultCard } from "./verdict.js";

const LINK_MS = 60_000;

/** What `work` gives, or else null, with the server's refusal shown in `faults`. */
export async function attempt(faults, work) {
  fill(faults);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(faults, faultCard(error)).scrollIntoView({ block: "nearest" });
    return null;
  }
}

/** A button that is busy until its work is done, and keeps the keyboard's place meanwhile. */
export function jobButton(content, faults, work, attributes) {
  const run = async ({ currentTarget: pressed }) => {
    if (pressed.getAttribute("aria-busy") === "true") return;
    pressed.setAttribute("aria-busy", true);
    await attempt(faults, work);
    pressed.setAttribute("aria-busy", false);
  };
  return button(content, run, attributes);
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MS);
}
