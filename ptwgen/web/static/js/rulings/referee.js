// The half of each quick ruling that puts the question and shows the answer, dice and all.

import { ApiError, latestOnly, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { diceTray } from "../lib/dice.js";
import { fill, h, icon } from "../lib/dom.js";
import { faultCard, verdictCard } from "../lib/verdict.js";

export class Referee {
  /**
   * `question()` gives the request's fields, or a hint as to what is still to be chosen.
   * `extra(answer)` adds controls to the verdict; `heard(answer)` is told of each answer, or null.
   * With `lead`, the controls come before the arithmetic even once the dice are in.
   */
  constructor(
    kind,
    map,
    question,
    { extra = (_answer) => null, heard = (_answer, _error) => {}, lead = false } = {},
  ) {
    this.kind = kind;
    this.map = map;
    this.question = question;
    this.extra = extra;
    this.heard = heard;
    this.lead = lead;
    this.latest = latestOnly();
    this.element = h("div", { class: "answer", "aria-live": "polite" });
  }

  /** With null for `rolls`, the referee rolls. */
  async ask(rolls = []) {
    const question = this.question();
    if (typeof question === "string") {
      this.latest(Promise.resolve());
      this.heard(null);
      return this.hint(question);
    }
    try {
      const request = { kind: this.kind, map: this.map.ref, rolls, ...question };
      this.show(await this.latest(post("/api/rulings", request)), rolls ?? []);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(this.element, faultCard(error));
      this.heard(null, error);
    }
  }

  hint(text) {
    fill(this.element, h("p", { class: "waiting" }, icon("scales"), text));
  }

  show(answer, rolls) {
    const ask = (dice) => this.ask(dice);
    const tray = answer.wanted && diceTray(answer.wanted, rolls, ask, () => ask(null));
    const again = answer.rolls.length > 0 && button([icon("redo"), "New dice"], () => ask([]));
    const preview = answer.verdict === "The odds";
    const extra = [tray, this.extra(answer)];
    fill(this.element, verdictCard(answer, { preview, extra, lead: this.lead, beside: again }));
    this.heard(answer);
  }

  /** On a phone the answer is below the question. */
  reveal() {
    const news = [".pad", ".dice", "header"]
      .map((part) => this.element.querySelector(part))
      .find(Boolean);
    news?.scrollIntoView({ block: "nearest" });
  }
}

/** A card that is drawn afresh, and the question put again, whenever `change` alters the form. */
export function formCard(referee, draw) {
  const element = h("div", { class: "card stack" });
  const refresh = () => {
    fill(element, draw(change));
    return referee.ask();
  };
  const change = (alter) => (value) => {
    alter(value);
    return refresh();
  };
  refresh();
  return [element, referee.element];
}
