// One draft being edited. Edits queue up, are kept across a reload, and go to the server in order.

import { ApiError, post } from "../lib/api.js";
import { keepFiles, keptFiles } from "./attachments.js";
import { keep, keptDraft, unsaved } from "./drafts.js";
import { foreseen } from "./foreseen.js";

const BATCH = 20;
const MAX_UNDO = 500;
const PASSING = [0, 403, 503]; // Unreachable, restarted with a new key, or busy.

/** A first answer waits for a worker to start, and for the map's pictures to be read. */
export const PATIENT = { timeout: 15_000 };

export class Session {
  view = null; // The last that could be drawn.
  drawable = false; // Whether that is of today's text.
  text = "";
  findings = [];
  used = []; // The added files that the map names.
  missing = []; // The paths that it names, and that have no file.
  shown = null;
  running = null;
  offline = null;
  kept = true;
  closed = false;
  retryMs = 1500;
  onchange = () => {};
  onrefusal = (_cause) => {};

  constructor(draft, files) {
    this.draft = draft;
    this.files = files;
  }

  get sheet() {
    return { name: this.draft.name, data: this.draft.data, files: this.files };
  }

  /** The view as it will be once the waiting edits are done, as far as forms need to know. */
  get expected() {
    return this.view && foreseen(this.view, this.draft.queue);
  }

  /** The file's own name, until the map is given a new one. */
  get fileName() {
    const { view, draft } = this;
    const renamed = view?.file_stem && view.name !== (draft.firstTitle ?? view.name);
    return renamed ? `${view.file_stem}.yaml` : draft.name;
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
    return this.run();
  }

  close() {
    this.closed = true;
    this.onchange = () => {};
  }

  /** An edit for the server, or "undo" or "redo". */
  do(edit) {
    this.adopt();
    this.draft.queue.push(edit);
    this.store({ when: this.now() });
    return this.run();
  }

  /** Note something about the draft that is no edit. */
  note(changes) {
    if (this.adopt()) this.run();
    this.store(changes);
  }

  now() {
    return Math.max(Date.now(), this.draft.when + 1);
  }

  store(changes = {}) {
    Object.assign(this.draft, changes);
    this.kept = keep(this.draft);
    this.onchange();
  }

  /** Add files by their paths. One whose data is null is taken away. */
  async attach(changes) {
    const all = Object.entries({ ...this.files, ...changes }).filter(([, data]) => data !== null);
    this.files = Object.fromEntries(all);
    this.shown = null;
    if (!(await keepFiles(this.draft.id, this.files)) && all.length)
      this.onrefusal("this browser cannot keep those files, so add them again after a reload");
    this.note({ when: this.now(), attached: Date.now(), uploaded: true });
    return this.run();
  }

  /** Follow another tab that is editing the same draft, once it has no edits waiting. */
  catchUp() {
    if (!keptDraft(this.draft.id)?.queue.length && this.adopt()) this.run();
  }

  /** Take over what another tab has stored since. A sleeping tab is not told of it. */
  adopt() {
    const theirs = keptDraft(this.draft.id);
    if (this.closed || this.running || !theirs || theirs.when <= this.draft.when) return false;
    if (theirs.attached !== this.draft.attached) this.reloadFiles();
    Object.assign(this.draft, theirs, { mirror: this.draft.mirror });
    return true;
  }

  async reloadFiles() {
    this.files = await keptFiles(this.draft.id);
    this.shown = null;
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
      this.undoAndRedo();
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

  /** These need no server. */
  undoAndRedo() {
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
    const ask = (more) => post("/api/painter/edit", { ...sheet, ...more }, PATIENT);
    const { steps, refused, view, text, findings, used, missing } = await ask({ edits });
    // After a reload with broken text, there is still the last board that could be drawn.
    const stale = !view && !this.view && draft.drawn && (await ask({ data: draft.drawn }));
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
    if (refused.length) this.onrefusal(refused[0]);
    const shown = sheet.files === this.files ? draft.data : null;
    Object.assign(this, {
      text,
      findings,
      used,
      missing,
      shown,
      offline: null,
      drawable: Boolean(view),
    });
    this.view = view ?? this.view ?? stale?.view ?? null;
    if (view && draft.drawn !== draft.data) {
      const firstTitle = draft.firstTitle ?? view.name;
      this.store({ drawn: draft.data, title: view.name || draft.name, firstTitle });
    } else if (edits.length) this.store();
    else this.onchange();
  }

  async fail(error, edits) {
    if (PASSING.includes(error.status)) {
      this.offline = error;
      this.onchange();
      return new Promise((resolve) => setTimeout(resolve, this.retryMs));
    }
    this.onrefusal(error.message);
    this.draft.queue.splice(0, edits.length);
    if (!edits.length)
      this.findings = error.causes.map((cause) => ({ kind: "fault", cause, cells: [] }));
    Object.assign(this, { shown: this.draft.data, offline: null });
    this.store();
  }
}
