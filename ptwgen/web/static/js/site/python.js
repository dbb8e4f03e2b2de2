// Starting Pyodide with our package in it. The first start compiles it, for the later ones.

import { ROOT } from "../lib/addresses.js";
import { readCompiled, writeCompiled } from "./storage.js";

export const APP = "/app";
const LIBRARY = "/lib/python314.zip";
const WORKBOOKS = "/workbooks";

/** `site` are the export's settings. `loaded(share)` follows the download. */
export async function startPython(site, loaded) {
  const at = (path) => new URL(path, ROOT).href;
  const identity = site.pyodide + site.bundle;
  const kept = await readCompiled().catch(() => null);
  const compiled = kept?.identity === identity ? kept.files : null;
  watchDownloads(compiled ? null : (bytes) => loaded(Math.min(1, bytes / site.bytes)));
  const sources = compiled ? [] : [site.bundle, ...site.fonts].map((path) => bytesOf(at(path)));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(at(site.pyodide + name))),
  );
  const library = compiled && { stdLibURL: URL.createObjectURL(new Blob([compiled[LIBRARY]])) };
  const [python, bundle, ...fonts] = await Promise.all([
    Promise.race([
      loadPyodide({ indexURL: at(site.pyodide), createPyodideModule, ...library }),
      failed,
    ]),
    ...sources,
  ]);
  const write = (path, data) => {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, data);
  };
  if (compiled) {
    for (const [path, data] of Object.entries(compiled)) if (path !== LIBRARY) write(path, data);
  } else {
    python.unpackArchive(bundle, "xztar", { extractDir: APP });
    for (const [n, path] of site.fonts.entries())
      write(path.replace("static", `${APP}/templates`), fonts[n]);
  }
  // What an import compiles is kept, so that bytecode.py need not compile it again.
  python.runPython(`import sys; sys.path.insert(0, "${APP}"); sys.dont_write_bytecode = False`);
  const addWorkbookReader = async () => {
    if (python.FS.analyzePath(WORKBOOKS).exists) return;
    // An import from a zip would compile each module twice.
    python.unpackArchive(await bytesOf(at(site.workbooks)), "zip", { extractDir: WORKBOOKS });
    python.runPython(`import sys; sys.path.append("${WORKBOOKS}")`);
  };
  /** The path of its catalogue, or nothing for English. */
  const addLanguage = async (code) => {
    const { catalogue } = site.languages[code];
    const path = catalogue && `/${catalogue}`;
    if (path && !python.FS.analyzePath(path).exists) write(path, await bytesOf(at(catalogue)));
    return path;
  };
  return {
    python,
    addWorkbookReader,
    addLanguage,
    compile: () => compiled || compile(python, identity),
  };
}

async function bytesOf(url) {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

// Pyodide would only log a download that fails, and then wait for ever.
let fail;
const failed = new Promise((_, reject) => (fail = reject));

function watchDownloads(count) {
  const plain = fetch;
  let total = 0;
  const meter = async (reader) => {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      count((total += part.value.length));
    }
  };
  const checked = async (url, init) => {
    const response = await plain(url, init);
    if (!response.ok) throw new Error(`${url} could not be loaded`);
    if (count) meter(response.clone().body.getReader()).catch(fail);
    // Browsers compile WebAssembly only under its own type, which some hosts do not send.
    const type = "application/wasm";
    if (!`${url}`.endsWith(".wasm") || response.headers.get("Content-Type") === type)
      return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  };
  globalThis.fetch = (url, init) => {
    const reply = checked(url, init);
    reply.catch(fail);
    return reply;
  };
}

async function compile(python, identity) {
  const found = python.toPy({});
  for (const _ of python.pyimport("bytecode").compile_all(APP, LIBRARY, found)) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  const files = found.toJs({ dict_converter: Object.fromEntries });
  found.destroy();
  // Without room for it, each start is only slower.
  await writeCompiled({ identity, files }).catch(() => {});
}
