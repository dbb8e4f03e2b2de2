// Laying a map's location overlays where they lie on the players' table. This browser remembers it.

import { get, inOrder } from "./api.js";
import { Board } from "./board.js";
import { button, chip, chips } from "./controls.js";
import { fill, h, icon } from "./dom.js";
import { attempt } from "./jobs.js";
import { keepLayout, layoutOf, mapUrl } from "./maps.js";
import { openDialog } from "./shell.js";

/** Null for a map with no locations. `onchange` is called once the dialog has closed. */
export function overlaysButton(map, onchange) {
  if (!map.locations?.length) return null;
  const moved = Object.keys(layoutOf(map)).length;
  const label = moved ? `Overlays (${moved} moved)` : "Overlays";
  return button([icon("map"), label], () => layOut(map, onchange));
}

export const laidArt = (map, layout = layoutOf(map)) =>
  get(
    `${mapUrl(map.ref)}/art`,
    Object.keys(layout).length ? { layout: JSON.stringify(layout) } : {},
  );

function layOut(map, onchange) {
  let chosen = map.locations[0].name;
  const next = inOrder();
  const faults = h("div", { role: "alert" });
  const controls = h("div", { class: "stack tight" });
  const board = new Board({ tap: (square) => lay({ [chosen]: square }) });

  /** The referee draws a layout only if it is a possible one. */
  const lay = (changes) =>
    next(() =>
      attempt(faults, async () => {
        const layout = changes ? { ...layoutOf(map), ...changes } : {};
        board.show(await laidArt(map, layout));
        keepLayout(map, layout);
        draw();
      }),
    );

  function draw() {
    const layout = layoutOf(map);
    const overlay = ({ name }) => {
      const note = layout[name] === null ? "off" : (layout[name] ?? "as printed");
      return chip({ svg: null, name, note, pressed: name === chosen }, () => {
        chosen = name;
        draw();
      });
    };
    fill(
      controls,
      chips(map.locations.map(overlay)),
      h("p", { class: "muted" }, `Tap the square under the top left corner of ${chosen}.`),
      h(
        "div",
        { class: "row" },
        button("Take it off", () => lay({ [chosen]: null })),
        button("All as printed", () => lay(null)),
        button("Done", () => dialog.close(), { class: "primary" }),
      ),
    );
  }

  const dialog = openDialog("Overlays", controls, faults, board.element);
  dialog.classList.add("overlays");
  dialog.addEventListener("close", () => next(onchange));
  draw();
  lay({});
}
