// The buttons that are always to hand.

import { button } from "../lib/controls.js";
import { icon } from "../lib/dom.js";
import { openCorrections } from "./corrections.js";
import { openLog } from "./log.js";

export function footer(hand) {
  const { view } = hand;
  const play = (line) => () => hand.play(line, view.revision);
  const disabled = view.over || hand.computersTurn;
  const lastPhase = view.phase && view.phase === Object.keys(view.phases).at(-1);
  const tool = (picture, label, onclick, usable = true) =>
    button([icon(picture), label], onclick, { class: "tool quiet", disabled: !usable });
  return [
    tool("undo", "Undo", play("undo"), view.can_undo),
    tool("redo", "Redo", play("redo"), view.can_redo),
    tool("list", "Log", () => openLog(hand.link.url)),
    tool("pencil", "Correct", () => openCorrections(hand)),
    view.phase &&
      button("End turn", play("end"), { class: lastPhase ? "wide primary" : "wide", disabled }),
    view.phase &&
      !lastPhase &&
      button("Next phase", play("next"), { class: "wide primary", disabled }),
  ];
}
