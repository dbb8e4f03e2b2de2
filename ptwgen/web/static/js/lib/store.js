// What this browser remembers. If it refuses, as a private window may, the page remembers instead.

const unkept = new Map();

export function recall(key, otherwise = null) {
  try {
    return JSON.parse(unkept.get(key) ?? localStorage.getItem(`ptwgen.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Whether it will outlast the page. */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`ptwgen.${key}`, text);
    unkept.delete(key);
    return true;
  } catch {
    unkept.set(key, text);
    return false;
  }
}
