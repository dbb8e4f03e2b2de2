// The score sheet as this browser keeps it, with the entries that are waiting to be counted.
//
// A tap is stored at once, and leaves the queue in the same write that stores its result. The
// referee keeps nothing, so sending an entry again after a lost reply or a reload counts it once.

import { ApiError, INSISTING, post, uniqueId } from "../lib/api.js";
import { recall, remember } from "../lib/store.js";

const LONGEST = 2000;

export class Book {
  constructor() {
    this.score = recall("score.shown"); // The referee's last word on the present sheet.
    this.fault = null; // Why the sheet cannot be opened.
    this.onchange = () => {};
    this.warn = (_text) => {};
    this.running = null;
  }

  /**
   * `sheets` ends with the present one, and `notes` says how each came about. `undone` can be
   * redone. `earlier` is the book that a new sheet replaced. Tabs share it all.
   */
  get kept() {
    const blank = { map: null, layout: {}, sheets: [], notes: [], undone: [], waiting: [] };
    return { ...blank, ...recall("score") };
  }

  store(kept) {
    if (!remember("score", kept))
      this.warn("this browser will not keep the sheet through a reload");
  }

  /** An entry for the referee, or {do: "undo" | "redo" | "new" | "back" | "late"}. */
  enter(entry) {
    const { kept } = this;
    this.store({ ...kept, waiting: [...kept.waiting, { id: uniqueId(), entry }] });
    return this.run();
  }

  /** Resolves once nothing is waiting. */
  run() {
    this.running ??= this.work().finally(() => (this.running = null));
    return this.running;
  }

  async work() {
    while (this.kept.waiting.length) {
      const before = this.kept;
      const [{ id, entry }] = before.waiting;
      const changes = await this.count(before, entry).catch((error) => this.fail(error));
      const now = this.kept;
      // Another tab may have counted it meanwhile.
      if (now.waiting[0]?.id === id)
        this.store({ ...now, ...changes, waiting: now.waiting.slice(1) });
      this.onchange();
    }
  }

  /** Ask about the sheet as it is stored, which another tab may have changed. */
  async look() {
    await this.run();
    const { kept } = this;
    const score = await this.ask(kept, {}).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      this.fault = error;
    });
    if (JSON.stringify(kept) !== JSON.stringify(this.kept)) return this.look();
    if (score) this.take(score);
    this.onchange();
  }

  async ask({ map, layout, sheets }, entry) {
    const step = { map, layout, sheet: sheets.at(-1), ...entry };
    return { map, ...(await post("/api/score", step, INSISTING)) };
  }

  take(score) {
    Object.assign(this, { score, fault: null });
    remember("score.shown", score);
  }

  /** What the entry changes in the book. */
  async count(kept, entry) {
    const turned = turnPages(kept, entry);
    const book = { ...kept, ...turned };
    const asked =
      entry.do === "late" ? { ...kept.notes.at(-1)?.entry, late: true } : turned ? {} : entry;
    const score = await this.ask(book, asked);
    const { allowed, verdict } = score.answer;
    this.take(score);
    if (!allowed) this.warn(verdict);
    if (!allowed || (!asked.do && book.sheets.length)) return turned;
    return {
      ...turned,
      sheets: [...book.sheets, score.sheet].slice(-LONGEST),
      notes: [...padded(book), { text: verdict, entry: asked }].slice(-LONGEST),
      undone: [],
    };
  }

  fail(error) {
    if (!(error instanceof ApiError)) throw error;
    this.warn(error.message);
    return null;
  }
}

/** A sheet from before notes were kept has none. */
const padded = ({ sheets, notes }) => sheets.map((_, n) => notes[n] ?? { text: "" });

/** The changes that need no ruling. Null for an entry that does. */
function turnPages(kept, entry) {
  const { map, layout, sheets, undone, earlier } = kept;
  const notes = padded(kept);
  const present = { map, layout, sheets, notes, undone };
  switch (entry.do) {
    case "new": {
      const blank = { map: entry.map, layout: entry.layout, sheets: [], notes: [], undone: [] };
      // An untouched sheet is not worth going back to.
      return { ...blank, earlier: sheets.length > 1 ? present : earlier };
    }
    case "back":
      return earlier ? { ...earlier, earlier: sheets.length > 1 ? present : null } : {};
    case "undo":
    case "late": {
      if (sheets.length < 2) return {};
      const last = { sheet: sheets.at(-1), note: notes.at(-1) };
      return { sheets: sheets.slice(0, -1), notes: notes.slice(0, -1), undone: [...undone, last] };
    }
    case "redo": {
      if (!undone.length) return {};
      const { sheet, note } = undone.at(-1);
      return { sheets: [...sheets, sheet], notes: [...notes, note], undone: undone.slice(0, -1) };
    }
    default:
      return null;
  }
}
