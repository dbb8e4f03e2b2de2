// What this browser remembers. Private windows may refuse, and then it just forgets.

export function recall(key, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(`ptwgen.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Whether it was kept. */
export function remember(key, value) {
  try {
    localStorage.setItem(`ptwgen.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
