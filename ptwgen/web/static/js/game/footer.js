// The buttons that are always to hand.

import { button, iconButton } from "../lib/controls.js";
import { openCorrections } from "./corrections.js";
import { openLog } from "./log.js";

export function footer(hand) {
  const { view } = hand;
  const play = (line) => () => hand.play(line, view.revision);
  const disabled = view.over || hand.computersTurn;
  const lastPhase = view.phase && view.phase === Object.keys(view.phases).at(-1);
  return [
    iconButton("undo", "Undo", play("undo"), { disabled: !view.can_undo }),
    iconButton("redo", "Redo", play("redo"), { disabled: !view.can_redo }),
    iconButton("list", "Log", () => openLog(hand.link.url)),
    iconButton("pencil", "Corrections", () => openCorrections(hand)),
    view.phase && button("End turn", play("end"), { class: lastPhase ? "wide primary" : "wide", disabled }),
    view.phase && !lastPhase && button("Next phase", play("next"), { class: "wide primary", disabled }),
  ];
}
