// The unit files and pictures that came with a draft. They may be too big for localStorage.

const settled = (source, event) =>
  new Promise((resolve, reject) => {
    source.addEventListener(event, resolve);
    source.onerror = source.onabort = reject;
  });

/** The request's result, or null where the browser keeps no database. */
async function withFiles(ask) {
  try {
    const opening = indexedDB.open("ptwgen-painter");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await settled(opening, "success");
    const transaction = opening.result.transaction("files", "readwrite");
    const request = ask(transaction.objectStore("files"));
    await settled(transaction, "complete");
    opening.result.close();
    return request.result;
  } catch {
    return null;
  }
}

export const keptFiles = async (id) => (await withFiles((store) => store.get(id))) ?? {};
export const keepFiles = (id, files) => withFiles((store) => store.put(files, id));
export const dropFiles = (id) => withFiles((store) => store.delete(id));
