// The browser's database: the games folder's files, and Python as it was compiled here.
//
// The folder has a generation, which each write raises. A write names the generation that it was
// made from, and fails if another tab has written since, so no tab can overwrite another's move.

let opened = null;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("ptwgen", 1);
    request.onupgradeneeded = () => {
      for (const name of ["files", "facts"]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      request.result.onclose = () => (opened = null);
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
  return opened.catch((error) => {
    opened = null;
    throw error;
  });
}

/** `work` gets the two stores, and gives a function that reads the result once all is on disk. */
async function transact(mode, work) {
  const transaction = (await database()).transaction(["files", "facts"], mode, {
    durability: "strict",
  });
  const result = work(transaction.objectStore("files"), transaction.objectStore("facts"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return result();
}

/** {generation, files: [{name, data, changed}]}, or null if it is still at generation `known`. */
export const readFolder = (known) =>
  transact("readonly", (files, facts) => {
    let all = null;
    const generation = facts.get("generation");
    generation.onsuccess = () => {
      if ((generation.result ?? 0) !== known) all = files.getAll();
    };
    return () => all && { generation: generation.result ?? 0, files: all.result };
  });

/** Whether it was written, whole. If so, the generation is now `known + 1`. */
export const writeFolder = (known, changed, removed) =>
  transact("readwrite", (files, facts) => {
    const generation = facts.get("generation");
    const current = () => (generation.result ?? 0) === known;
    generation.onsuccess = () => {
      if (!current()) return;
      for (const file of changed) files.put(file, file.name);
      for (const name of removed) files.delete(name);
      facts.put(known + 1, "generation");
    };
    return current;
  });

export const readCompiled = () =>
  transact("readonly", (_, facts) => {
    const request = facts.get("compiled");
    return () => request.result;
  });

/** With null, it makes room for games. */
export const writeCompiled = (compiled) =>
  transact("readwrite", (_, facts) => {
    if (compiled) facts.put(compiled, "compiled");
    else facts.delete("compiled");
    return () => {};
  });
