// Keeping up with a game: waiting for news, sending commands, and finding the server again.

import { ApiError, get, post, WAITING } from "../lib/api.js";
import { capital } from "../lib/dom.js";

const RETRY_MS = 1000;
const GIVE_UP_MS = 30_000; // Longer than the server ever holds a request.

export class Link {
  constructor(url, view) {
    this.url = url;
    this.view = view;
    this.trouble = "";
    this.onchange = () => {};
    this.waiting = new AbortController();
    // A request that was open when the phone went to sleep may never be answered.
    const wake = () => this.waiting.abort();
    document.addEventListener("visibilitychange", wake);
    for (const change of ["online", "offline", "pageshow"]) addEventListener(change, wake);
  }

  async follow() {
    for (;;) {
      const waiting = (this.waiting = new AbortController());
      const timer = setTimeout(() => waiting.abort(), GIVE_UP_MS);
      const began = performance.now();
      // A hidden tab does not wait, as a browser has only a few connections to share out.
      const news = !document.hidden && (await this.listen(waiting.signal));
      if (!news) await pause(began + RETRY_MS - performance.now(), waiting.signal);
      clearTimeout(timer);
    }
  }

  async listen(signal) {
    const before = this.view;
    try {
      const view = await get(this.url, this.trouble ? {} : { after: before.revision }, {
        signal,
        ...WAITING,
      });
      // A command of ours may have brought a later view meanwhile.
      if (view && (this.view === before || view.revision > this.view.revision)) this.take(view);
      return view !== null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const trouble = error.status
        ? capital(error.message)
        : "Out of touch with the table. Trying again…";
      if (!signal.aborted && trouble !== this.trouble) this.take(this.view, trouble);
      return false;
    }
  }

  /** Null once it is done; otherwise the ruling that stopped it, or that `ask` wanted. */
  async send(line, seen, ask = false) {
    const { answer, view } = await post(this.url, { line, seen, ask });
    if (view.revision > this.view.revision) this.take(view);
    return answer;
  }

  take(view, trouble = "") {
    Object.assign(this, { view, trouble });
    this.onchange();
  }
}

function pause(ms, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    setTimeout(resolve, ms);
    signal.addEventListener("abort", resolve);
  });
}
