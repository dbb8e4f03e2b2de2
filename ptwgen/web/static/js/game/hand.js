// What this player has picked up, and what their next tap will do. The server says what is legal.

import { ApiError, get, latestOnly } from "../lib/api.js";
import { toast } from "../lib/shell.js";

const NOTHING = { hint: "", marks: [], offers: [], at_enemy: null, elsewhere: null };

export class Hand {
  constructor(link, map) {
    this.link = link;
    this.map = map;
    this.onchange = () => {};
    this.latest = latestOnly();
    this.queue = Promise.resolve();
    this.sending = null; // The revision for which a command is on its way.
    this.revision = -1;
    this.moment = "";
    this.cutOff = false; // A request found no server, so what is shown may be incomplete.
    this.options = NOTHING;
    this.ready = Promise.resolve(NOTHING);
    this.empty();
  }

  empty() {
    this.tokens = []; // The ids of the chosen tokens,
    this.cell = null; // and the cell where they were picked up.
    this.unit = null; // A unit to be bought or deployed.
    this.errand = null; // A correction that awaits taps on the board: {hint, count, cells, line}.
    this.settle();
  }

  settle() {
    this.rivals = null; // The things that a tap could have meant: {cell, marks}.
    this.plan = null; // A command that awaits a yes or dice: {offer, mark, attackers, rolls, answer}.
    this.refusal = null; // {answer, cell}
  }

  get view() {
    return this.link.view;
  }

  get chosen() {
    return this.view.tokens.filter(({ id }) => this.tokens.includes(id));
  }

  get computersTurn() {
    return !this.view.over && this.view.computer === this.view.active;
  }

  tokensOn(cell) {
    return this.view.tokens.filter(({ cells }) => cells.includes(cell));
  }

  /** The view has changed. What is held stays held, if it is still there in the same phase. */
  caughtUp() {
    const { revision, active, phase, turn } = this.view;
    if (revision === this.revision)
      return this.cutOff && !this.link.trouble ? this.look() : this.onchange();
    const moment = [active, phase, turn].join();
    const stayed =
      this.chosen.filter(({ cells }) => cells.includes(this.cell)).length === this.tokens.length;
    if (this.plan && this.sending === null) toast("the game has moved on, so that was not done");
    if (moment !== this.moment || !stayed || this.plan) this.empty();
    Object.assign(this, { revision, moment });
    return this.look();
  }

  look() {
    this.settle();
    Object.assign(this, { options: NOTHING, cutOff: false });
    this.onchange();
    const query = [
      ...this.tokens.map((id) => ["token", id]),
      ...(this.unit ? [["unit", this.unit]] : []),
    ];
    const request =
      this.computersTurn && !this.tokens.length
        ? Promise.resolve(NOTHING)
        : get(`${this.link.url}/options`, query);
    // If it fails the link will say so, or else the game has changed and will be looked at again.
    this.ready = request.catch(({ status }) => {
      this.cutOff ||= !status;
      return NOTHING;
    });
    return this.latest(this.ready).then((options) => {
      this.options = options;
      this.onchange();
    });
  }

  letGo() {
    const pending = this.rivals || this.plan || this.refusal;
    if (!pending) this.empty();
    return this.look();
  }

  pickUnit(name) {
    const again = this.unit === name;
    this.empty();
    this.unit = again ? null : name;
    return this.look();
  }

  pickUp(cell, ids) {
    this.empty();
    Object.assign(this, { cell, tokens: ids });
    return this.look();
  }

  /** Add a token to those chosen or take it away. Only like-placed tokens of a side go together. */
  toggle(token) {
    const mates = this.chosen.filter(
      (other) =>
        other.side === token.side && other.aboard === token.aboard && other.unit === token.unit,
    );
    const ids = mates.map(({ id }) => id);
    const others = ids.filter((id) => id !== token.id);
    return this.pickUp(
      this.cell,
      ids.includes(token.id) && others.length ? others : [...others, token.id],
    );
  }

  startErrand(errand) {
    this.empty();
    this.errand = { count: 1, cells: [], ...errand };
    return this.look();
  }

  async tap(cell) {
    const seen = this.view.revision;
    if (this.errand) return this.runErrand(cell);
    const options = await this.ready;
    const { active } = this.view;
    const here = this.tokensOn(cell);
    const ours = here.filter(({ side }) => side === active);
    const commanding = this.chosen.every(({ side }) => side === active);
    const marks = commanding ? options.marks.filter(({ cells }) => cells.includes(cell)) : [];
    const holding = this.chosen.some(({ cells }) => cells.includes(cell));

    if (marks.length === 1 && (this.unit || !ours.length || marks[0].offer.confirm))
      return this.choose(marks[0].offer, marks[0], seen);
    if (marks.length) return this.weigh(cell, marks);
    if (holding) return this.pickUp(null, []);
    const why = commanding && (here.length > ours.length ? options.at_enemy : options.elsewhere);
    if (why && (this.unit || !ours.length))
      return this.whyNot(why.join(` ${cell} `).trim(), cell, seen);
    return this.pickUpFrom(cell);
  }

  pickUpFrom(cell) {
    const rank = ({ side, aboard, idle }) =>
      (side === this.view.active ? 0 : 4) + (aboard ? 2 : 0) + (idle ? 1 : 0);
    const [first] = this.tokensOn(cell).sort((one, other) => rank(one) - rank(other));
    return first ? this.pickUp(cell, [first.id]) : this.pickUp(null, []);
  }

  weigh(cell, marks) {
    this.settle();
    this.rivals = { cell, marks };
    this.onchange();
  }

  async runErrand(cell) {
    const { cells, count, line } = this.errand;
    if (!cells.includes(cell)) cells.push(cell);
    if (cells.length < count) return this.onchange();
    this.errand = null;
    await this.play(line(cells.join("+")));
  }

  whyNot(line, cell, seen) {
    return this.consider({ offer: { label: "", line }, cell }, seen);
  }

  choose(offer, mark = null, seen = this.view.revision) {
    return offer.confirm
      ? this.consider({ offer, mark, attackers: mark?.attackers }, seen)
      : this.play(offer.line, seen);
  }

  /** Get the ruling and the odds, and hold the command until the player says yes. */
  async consider(plan, seen = this.view.revision) {
    const tags = plan.attackers?.map((id) => `#${id}`).join(",");
    const line = tags ? `${plan.offer.line} ${tags}` : plan.offer.line;
    const answer = await this.exchange(line, seen, true, plan.cell);
    if (answer?.allowed && seen === this.view.revision)
      this.plan = { ...plan, line, seen, answer, rolls: [] };
    this.onchange();
  }

  toggleAttacker(id) {
    const { attackers } = this.plan;
    const now = attackers.includes(id)
      ? attackers.filter((other) => other !== id)
      : [...attackers, id];
    if (now.length) return this.consider({ ...this.plan, attackers: now });
  }

  /** Carry out the plan: with these real dice if they are enough, or with null the referee's. */
  async commit(rolls) {
    const plan = this.plan;
    if (!plan) return;
    // An attack takes all its dice, but a failed tunnel roll needs no more.
    const fewest = plan.attackers ? plan.answer.wanted.needed : 1;
    if (rolls && rolls.length < fewest) {
      plan.rolls = rolls;
      return this.onchange();
    }
    const answer = await this.exchange(
      rolls ? `${plan.line} rolls ${rolls}` : plan.line,
      plan.seen,
    );
    if (answer?.wanted) this.plan = { ...plan, rolls, answer };
    this.onchange();
  }

  /** Whether it was done. */
  async play(line, seen = this.view.revision) {
    const answer = await this.exchange(line, seen);
    if (answer?.allowed) this.refusal = { answer }; // A typed question, such as `status`.
    this.onchange();
    return answer === null;
  }

  /** Commands go one at a time. The second half of a double tap is dropped, and gives undefined. */
  async exchange(line, seen, ask = false, cell = null) {
    if (this.sending === seen) return undefined;
    if (!ask) this.sending = seen;
    const reply = this.queue.then(() => this.link.send(line, seen, ask));
    this.queue = reply.catch(() => {});
    try {
      const answer = await reply;
      if (answer) this.settle();
      if (answer && !answer.allowed) this.refusal = { answer, cell };
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.settle();
      this.refusal = { error, cell };
      this.cutOff ||= !error.status;
      return undefined;
    } finally {
      if (!ask && this.sending === seen) this.sending = null;
    }
  }
}
