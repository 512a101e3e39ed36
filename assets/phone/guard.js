// The guard against stray presses. A thumb that is already on its way cannot be stopped, so an
// action that cannot be taken back waits a moment after it appears. The table says which actions
// those are and how long the wait is. It is timed here, since only the page knows when it drew them.

import { speech } from "./words.js";

/** @typedef {{meaning: string, allowed: boolean, timer: number}} State */
/** @type {WeakMap<HTMLButtonElement, State>} */
const states = new WeakMap();

/** Enable or disable a button. One that is given a new `meaning` is enabled only after the wait.
 * @param {HTMLButtonElement} node @param {boolean} allowed
 * @param {string} meaning Empty for an action that does no harm. */
export function allow(node, allowed, meaning = "") {
  const state = states.get(node) ?? { meaning: "", allowed, timer: 0 };
  states.set(node, state);
  state.allowed = allowed;
  if (meaning !== state.meaning) {
    state.meaning = meaning;
    clearTimeout(state.timer);
    state.timer = meaning ? setTimeout(() => release(node), 1000 * speech.guardSeconds) : 0;
  }
  node.disabled = !allowed || state.timer > 0;
  node.classList.toggle("arriving", allowed && state.timer > 0);
  return node;
}

/** @param {HTMLButtonElement} node */
function release(node) {
  const state = states.get(node);
  if (!state) return;
  clearTimeout(state.timer);
  state.timer = 0;
  allow(node, state.allowed, state.meaning);
}

/** Whoever picks a card has seen the screen, and need not wait. @param {Element} within */
export function dropGuard(within) {
  for (const node of within.querySelectorAll("button")) release(node);
}

/** Make every guarded button wait again, as when a sheet that covered them has closed. */
export function renewGuard() {
  for (const node of document.querySelectorAll("button")) {
    const { allowed = false, meaning = "" } = states.get(node) ?? {};
    if (meaning) allow(allow(node, allowed), allowed, meaning);
  }
}
