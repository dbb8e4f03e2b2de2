// The rest of the map: its name, size, set-up and unit files; and the file's own text.

import { encodeFiles } from "../lib/api.js";
import { button, checkbox, field, group, stepper } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { toast } from "../lib/shell.js";
import { hint, pair, textBox } from "./forms.js";

const MAX_SIDE = 100;
const MAX_ATTACHED = 14_000_000; // In base64, leaving room in a request for the map.
const TYPING_PAUSE_MS = 700;

export class DetailsTab {
  label = "Map";
  icon = "map";
  roomy = true;

  constructor(studio) {
    this.studio = studio;
  }

  draw(view) {
    const { studio } = this;
    const label = (key, attributes) =>
      textBox(view[key], (text) => studio.edit({ do: "label", key, text }), attributes);
    const size = (key, title) =>
      group(
        title,
        stepper(title, view[key], (count) => studio.edit({ do: "resize", [key]: count }), {
          min: 1,
          max: MAX_SIDE,
        }),
      );
    const squares = view.game === "ptw";
    const placeholder = squares ? "blue 3 infantry C7" : "red colossus C3+C4";
    const setup = textBox(view.setup.join("\n"), (text) => studio.edit({ do: "forces", text }), {
      rows: 3,
      placeholder,
    });
    return [
      field("Name", label("name", { maxlength: 100 })),
      pair(size("columns", "Columns"), size("rows", "Rows")),
      field("Description", label("description", { rows: 4, maxlength: 600 })),
      !squares &&
        checkbox("The Sky tile is in play", view.sky, (on) => studio.edit({ do: "sky", on })),
      field("Set-up, one to a line", setup),
      this.units(view.units),
    ];
  }

  units(sets) {
    const names = Object.keys(this.studio.session.files);
    return group(
      "Units",
      hint(
        sets.length ? `From ${sets.join(", ")}.` : "",
        " Unit sets and house rules are changed under Text.",
      ),
      names.length > 0 && hint(`Added: ${names.join(", ")}.`),
      attachButton(this.studio.session),
    );
  }
}

/** A button that opens the browser's file chooser, and gives `use` the files in base64. */
export function fileButton(label, use) {
  return button([icon("upload"), label], () => {
    const onchange = () =>
      encodeFiles(input.files)
        .then(use)
        .finally(() => input.remove());
    const input = h("input", {
      type: "file",
      multiple: true,
      hidden: true,
      onchange,
      oncancel: () => input.remove(),
    });
    document.body.append(input); // The button's own panel may be redrawn while the chooser is open.
    input.click();
  });
}

export function attachButton(session) {
  return fileButton("Add unit files or pictures", async (files) => {
    const size = Object.values({ ...session.files, ...files }).reduce(
      (sum, data) => sum + data.length,
      0,
    );
    if (size > MAX_ATTACHED) return toast("those files are too big; the limit is 10 MB in all");
    await session.attach(files);
    session.run();
  });
}

export class TextTab {
  label = "Text";
  icon = "code";
  roomy = true;

  constructor(studio) {
    this.studio = studio;
  }

  draw() {
    const { session } = this.studio;
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
    const options = {
      ...plain,
      rows: 12,
      pause: TYPING_PAUSE_MS,
      class: "source",
      "aria-label": "The map file",
    };
    const { scrollTop = 0, scrollLeft = 0 } = this.box ?? {};
    // While edits are on their way, this text is out of date, and typing would overwrite them.
    const box = textBox(session.text, (text) => session.do({ do: "rewrite", text }), {
      ...options,
      readonly: session.busy,
    });
    queueMicrotask(() => box.scrollTo(scrollLeft, scrollTop));
    return (this.box = box);
  }

  goTo(line) {
    const { box } = this;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    queueMicrotask(() => box.scrollTo(0, ((line - 3) * box.scrollHeight) / lines.length));
  }
}
