import assert from "node:assert/strict";
import { test } from "node:test";
import { Fight, newFighter, newThrow } from "../../../ptwgen/web/static/js/rulings/fight.js";

const HAND = { offense: [3], defense: [2] };

function rolled(...rerolls) {
  const counts = rerolls.map((count) => ({ offense: 1, defense: 1, rerolls: count }));
  const fight = new Fight([newFighter(), newFighter()], counts, newThrow());
  fight.rollTheRest();
  assert.equal(fight.chooser, null, "nobody chooses before the dice have fallen");
  fight.fillIn([HAND, HAND]);
  return fight;
}

/** Who chooses, as each re-rolls (r) or passes (p). */
function choosers(fight, moves) {
  return [...moves, ""].map((move) => {
    const n = fight.chooser;
    if (move === "r") fight.reroll(n, "offense", 0);
    if (move === "p") fight.pass(n);
    fight.fillIn([HAND, HAND]);
    return n;
  });
}

test("re-rolls alternate from the attacker, and skip a side that has none", () => {
  assert.deepEqual(choosers(rolled(1, 3), "rrrr"), [0, 1, 1, 1, null]);
  assert.deepEqual(choosers(rolled(0, 1), "p"), [1, null]);
});

test("a pass stands unless the other side then re-rolls", () => {
  assert.deepEqual(choosers(rolled(1, 1), "pp"), [0, 1, null]);
  assert.deepEqual(choosers(rolled(1, 1), "prp"), [0, 1, 0, null]);
});

test("the defender cannot re-roll first", () => {
  const fight = rolled(1, 1);
  fight.reroll(1, "offense", 0);
  assert.deepEqual(fight.hands, [HAND, HAND]);
});
