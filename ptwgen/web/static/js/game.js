// A tracked game of either kind: the status bar, the board, the panel and the turn's buttons.

import { Battlefield } from "./game/battlefield.js";
import { footer } from "./game/footer.js";
import { Hand } from "./game/hand.js";
import { Link } from "./game/link.js";
import { panel } from "./game/panel.js";
import { status } from "./game/status.js";
import { thisPage } from "./lib/addresses.js";
import { get } from "./lib/api.js";
import { fill, h, main } from "./lib/dom.js";
import { startPage } from "./lib/shell.js";

startPage(async () => {
  const url = `/api${thisPage()}`;
  const [map, view] = await Promise.all([get(`${url}/map`), get(url)]);
  const link = new Link(url, view);
  const hand = new Hand(link, map);
  const field = new Battlefield(link, map, hand);
  const top = h("section", { class: "status", "aria-label": "Status" });
  const side = h("section", { class: "panel", "aria-label": "Actions" });
  const speech = h("p", { class: "unseen", "aria-live": "polite" });
  const bottom = h("div", { class: "footer" });
  const warning = h("p", { class: "offline", role: "status" });
  field.board.element.append(warning);
  fill(main, top, field.board.element, side, bottom, speech);
  let showing = [];

  function draw() {
    main.dataset.revision = link.view.revision;
    main.classList.toggle("rolling", Boolean(hand.plan || link.view.fight));
    const news =
      hand.refusal?.error?.message ??
      (hand.refusal?.answer ?? hand.plan?.answer ?? link.view.last).verdict;
    if (speech.textContent !== news) speech.textContent = news;
    warning.textContent = link.trouble;
    fill(top, status(link.view, map));
    fill(side, panel(hand));
    fill(bottom, footer(hand));
    field.draw();
    const now = [link.view, hand.refusal, hand.rivals, hand.cell, hand.plan?.offer];
    if (now.some((part, n) => part !== showing[n])) side.scrollTop = 0;
    showing = now;
  }

  hand.onchange = draw;
  link.onchange = () => (link.view.map === view.map ? hand.caughtUp() : location.reload());
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && !document.querySelector("dialog") && hand.letGo(),
  );
  await field.fetchArt();
  hand.caughtUp();
  link.follow();
});
