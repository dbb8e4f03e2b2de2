// One draft being edited. Edits queue up, are kept across a reload, and go to the server in order.

import { ApiError, post } from "../lib/api.js";
import { toast } from "../lib/shell.js";
import { keepFiles } from "./attachments.js";
import { keep, keptDraft, unsaved } from "./drafts.js";

const BATCH = 20;
const MAX_UNDO = 500;
const RETRY_MS = 1500;
const PASSING = [0, 403, 503]; // Unreachable, restarted with a new key, or busy.

export class Session {
  /** `view` is the last that could be drawn; `drawable` says whether it is of today's text. */
  constructor(draft, files) {
    this.draft = draft;
    this.files = files;
    this.view = null;
    this.drawable = false;
    this.text = "";
    this.findings = [];
    this.shown = null;
    this.running = null;
    this.offline = null;
    this.kept = true;
    this.onchange = () => {};
  }

  get sheet() {
    return { name: this.draft.name, data: this.draft.data, files: this.files };
  }

  get busy() {
    return this.draft.queue.length > 0 || this.shown !== this.draft.data;
  }

  get atRisk() {
    return !this.kept && unsaved(this.draft);
  }

  get canUndo() {
    return this.draft.undo.length > 0 || this.draft.queue.length > 0;
  }

  get canRedo() {
    return this.draft.redo.length > 0 || this.draft.queue.includes("undo");
  }

  start() {
    this.store();
    this.run();
  }

  close() {
    this.closed = true;
    this.onchange = () => {};
  }

  /** An edit for the server, or "undo" or "redo". */
  do(edit) {
    this.draft.queue.push(edit);
    this.store({ when: Date.now() });
    this.run();
  }

  store(changes = {}) {
    Object.assign(this.draft, changes);
    this.kept = keep(this.draft);
    this.onchange();
  }

  async attach(files) {
    this.files = { ...this.files, ...files };
    const kept = !Object.keys(this.files).length || (await keepFiles(this.draft.id, this.files));
    if (!kept) toast("this browser cannot keep those files, so add them again after a reload");
    this.shown = null;
  }

  /** Follow another tab that is editing the same draft. */
  catchUp() {
    const theirs = keptDraft(this.draft.id);
    if (
      this.closed ||
      this.running ||
      !theirs ||
      theirs.queue.length ||
      theirs.when <= this.draft.when
    )
      return;
    Object.assign(this.draft, theirs, { mirror: this.draft.mirror });
    this.run();
  }

  /** Resolves once nothing is waiting. */
  run() {
    this.running ??= this.work().finally(() => {
      this.running = null;
      this.onchange();
      this.catchUp();
    });
    return this.running;
  }

  async work() {
    while (this.busy && !this.closed) {
      this.travel();
      const { queue } = this.draft;
      const next = queue.findIndex((edit) => typeof edit === "string");
      const edits = queue.slice(0, Math.min(BATCH, next < 0 ? Infinity : next));
      try {
        await this.send(edits);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!this.closed) await this.fail(error, edits);
      }
    }
  }

  /** Undo and redo need no server. */
  travel() {
    const { draft } = this;
    while (typeof draft.queue[0] === "string") {
      const [from, to] =
        draft.queue.shift() === "undo" ? [draft.undo, draft.redo] : [draft.redo, draft.undo];
      if (from.length) to.push(draft.data);
      this.store({ data: from.pop() ?? draft.data });
    }
  }

  async send(edits) {
    const { draft, sheet } = this;
    const { steps, refused, view, text, findings } = await post("/api/painter/edit", {
      ...sheet,
      edits,
    });
    // After a reload with broken text, there is still the last board that could be drawn.
    const stale =
      !view &&
      !this.view &&
      draft.drawn &&
      (await post("/api/painter/edit", { ...sheet, data: draft.drawn }));
    if (this.closed) return;
    for (const data of steps) {
      if (data !== draft.data)
        Object.assign(draft, {
          data,
          undo: [...draft.undo, draft.data].slice(-MAX_UNDO),
          redo: [],
        });
    }
    draft.queue.splice(0, edits.length);
    if (refused.length) toast(refused[0]);
    const shown = sheet.files === this.files ? draft.data : null;
    Object.assign(this, { text, findings, shown, offline: null, drawable: Boolean(view) });
    this.view = view ?? this.view ?? stale?.view ?? null;
    if (view && draft.drawn !== draft.data)
      this.store({ drawn: draft.data, title: view.name || draft.name });
    else if (edits.length) this.store();
    else this.onchange();
  }

  async fail(error, edits) {
    if (PASSING.includes(error.status)) {
      this.offline = error;
      this.onchange();
      return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    toast(error.message);
    this.draft.queue.splice(0, edits.length);
    if (!edits.length)
      this.findings = error.causes.map((cause) => ({ kind: "fault", cause, cells: [] }));
    Object.assign(this, { shown: this.draft.data, offline: null });
    this.store();
  }
}
