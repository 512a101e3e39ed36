// What this browser keeps between visits: its tokens, and how its owner likes the page.

/** @type {Map<string, string>} Used when the browser refuses to store anything. */
const thisVisit = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? thisVisit.get(key) ?? "";
  } catch {
    return thisVisit.get(key) ?? "";
  }
}

/** @param {string} key @param {string} value */
export function keep(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    thisVisit.set(key, value);
  }
}

/** @typedef {"sound" | "awake" | "large" | "fourColour"} Preference */

/** What holds until the phone's owner chooses. The table says who needs large cards. */
export const usually = { sound: true, awake: true, large: false, fourColour: false };

/** @param {Preference} preference */
export function isOn(preference) {
  return recall(preference) ? recall(preference) === "on" : usually[preference];
}
