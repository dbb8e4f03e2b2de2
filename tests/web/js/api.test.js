import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import * as api from "../../../ptwgen/web/static/js/lib/api.js";

globalThis.crypto ??= webcrypto; // Node 18 has no global one.

const reply = (body, status = 200) => new Response(JSON.stringify(body), { status });
const lost = () => Promise.reject(new TypeError("no network"));
const hung = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));

/** Each try meets the next fate. Gives the list of the keys that were sent. */
function network(...fates) {
  const keys = [];
  api.useTransport(async (_, init) => {
    keys.push(init.headers?.["Idempotency-Key"]);
    return fates.shift()(init);
  });
  return keys;
}

test("a lost or hung request is sent again under one key, and the next has another", async () => {
  const keys = network(
    lost,
    hung,
    () => reply("done"),
    () => reply("next"),
  );
  assert.equal(await api.post("/api/x", {}, { timeout: 10 }), "done");
  await api.post("/api/x", {});
  assert.deepEqual(
    keys.map((key) => key === keys[0]),
    [true, true, true, false],
  );
});

test("a refusal is not sent again", async () => {
  const keys = network(() => reply({ errors: ["no"] }, 400));
  await assert.rejects(api.post("/api/x", {}), { status: 400, causes: ["no"] });
  assert.equal(keys.length, 1);
});

test("the busy sign follows a request until it gives up", async () => {
  const signs = [];
  api.watchTraffic(({ waiting, retrying }) => signs.push(`${waiting}${retrying}`));
  network(lost, lost);
  await assert.rejects(api.get("/api/x", {}, { tries: 2 }), { status: 0 });
  assert.deepEqual(signs, ["10", "11", "10", "00"]);
});

test("queued tasks keep their order, even after one fails", async () => {
  const [next, done] = [api.inOrder(), []];
  const slow = () => new Promise((resolve) => setTimeout(resolve, 5));
  await Promise.allSettled([
    next(() => slow().then(() => done.push(1))),
    next(lost),
    next(() => done.push(2)),
  ]);
  assert.deepEqual(done, [1, 2]);
});
