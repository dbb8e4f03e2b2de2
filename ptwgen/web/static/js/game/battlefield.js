// The game's board: the artwork, the tokens, and the marks for what is in hand.

import { ApiError, get } from "../lib/api.js";
import { Board } from "../lib/board.js";
import { fill, s } from "../lib/dom.js";
import { border, cross, tag, trace, wash } from "../lib/marks.js";
import { Pieces } from "../lib/pieces.js";

export class Battlefield {
  constructor(link, map, hand) {
    this.link = link;
    this.hand = hand;
    this.stamp = null;
    this.fetching = false;
    this.board = new Board({
      tap: (cell) => hand.tap(cell),
      describe: (cell) => this.describe(cell),
    });
    this.pieces = new Pieces(map.faces);
    this.below = s("g");
    this.above = s("g");
    fill(this.board.overlay, this.below, this.pieces.element, this.above);
  }

  async fetchArt() {
    this.fetching = true;
    try {
      const stamp = this.link.view.art;
      this.board.show(await get(`${this.link.url}/art`));
      this.stamp = stamp;
    } finally {
      this.fetching = false;
    }
  }

  draw() {
    const { view, options, plan, refusal, errand, chosen } = this.hand;
    if (view.art !== this.stamp && !this.fetching) this.refreshArt();
    const cells = (names = []) => this.board.named(names);
    const marks = plan ? [] : options.marks;
    const goals = new Set(marks.filter(({ kind }) => kind === "go").flatMap((mark) => mark.cells));
    const held = chosen.flatMap((token) => token.cells);
    const fighting = view.fight?.fighters.map(({ token }) => token) ?? plan?.attackers ?? [];
    const joining = view.tokens.filter(({ id }) => fighting.includes(id));
    this.pieces.show(view.tokens, plan?.attackers ?? this.hand.tokens);
    fill(this.below, cells([...goals]).map(wash), cells([...new Set(view.touched)]).map(trace));
    fill(
      this.above,
      [...chosen, ...joining, errand].map((each) => each && border(cells(each.cells))),
      marks
        .filter(({ kind }) => kind === "attack")
        .map((mark) => border(cells(mark.cells), "target")),
      plan?.mark && border(cells(plan.mark.covers), "target"),
      this.tags(marks),
      cells([refusal?.cell]).map(cross),
    );
    this.keepInView(held, marks);
  }

  async refreshArt() {
    try {
      await this.fetchArt();
      this.draw();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error; // The link redraws when it is back in touch.
    }
  }

  /** One for each cell: the odds of an attack, or else the cost of going there. */
  tags(marks) {
    const best = new Map();
    for (const mark of marks) {
      for (const name of mark.kind === "go" ? mark.cells : mark.cells.slice(0, 1)) {
        if (best.get(name)?.kind !== "attack" && this.board.cells.has(name)) best.set(name, mark);
      }
    }
    return [...best].map(([name, { kind, tag: text = "" }]) => {
      const { cx, cy, y, height } = this.board.cells.get(name);
      if (kind === "attack") return text ? tag(cx, y + height - 1, text, kind) : null;
      const hidesOthers = this.hand.tokensOn(name).some(({ id }) => !this.hand.tokens.includes(id));
      return hidesOthers ? null : tag(cx, cy, text, kind, text ? 1 : 0.6);
    });
  }

  keepInView(held, marks) {
    const { options, view, unit, plan } = this.hand;
    const onMap = (names) => names.filter((name) => /^[A-Z]/.test(name));
    const subject = plan?.offer ?? (marks.length ? (unit ?? (held.length && options)) : null);
    if (!view.fight && (view.active !== this.seen?.active || this.seen.fight))
      this.board.camera.fit();
    if (view.fight && view !== this.seen) {
      const fighting = view.tokens.filter(({ id }) =>
        view.fight.fighters.some(({ token }) => token === id),
      );
      this.board.reveal(
        fighting.flatMap((token) => token.cells),
        true,
      );
    } else if (subject && subject !== this.framed) {
      this.board.reveal(
        plan
          ? (plan.mark?.covers ?? held)
          : onMap([...held, ...marks.flatMap((mark) => mark.cells)]),
        true,
      );
      if (!plan) this.board.reveal(onMap(held));
    } else if (view !== this.seen && !held.length) {
      this.board.reveal(view.touched);
    }
    this.framed = subject || (unit && this.framed);
    this.seen = view;
  }

  describe(cell) {
    const tokens = this.hand.tokensOn(cell).map(({ side, unit }) => `${side} ${unit}`);
    const marks = this.hand.options.marks.filter(({ cells }) => cells.includes(cell));
    return [...tokens, ...marks.map(({ offer, tag: text }) => `${offer.label} ${text ?? ""}`)].join(
      ". ",
    );
  }
}
