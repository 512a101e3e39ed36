// Sends the player's taps to the table, one at a time and in order.
//
// A card rises as soon as it is tapped, before the table has heard. Each tap has an id, which the
// screen repeats. Until the latest comes back, the page keeps its own idea of the hand.

import { send } from "./link.js";
import { word } from "./words.js";

/** For the screen that repeats a tap, in milliseconds from the table's reply. */
const PATIENCE = 2000;

let queue = Promise.resolve();
let latest = "";
let pressing = false;
let picking = false;

/** Whether the table has yet to show that it heard the latest tap. */
export const isAhead = () => latest !== "";
export const isPressing = () => pressing;

/** Says whether this is the answer to picking cards, by hand or by a hint.
 * @param {string} tap The id on the screen that has just come. */
export function heard(tap) {
  if (!latest || tap !== latest) return false;
  [latest, pressing] = ["", false];
  return picking;
}

/** @param {{act: string} & Record<string, unknown>} data
 * @param {(problem: string) => void} gaveUp Called if no screen will repeat the tap. */
export function sendTap(data, gaveUp) {
  const tap = Math.random().toString(36).slice(2);
  latest = tap;
  picking = data.act === "select" || data.name === "hint";
  pressing ||= data.act === "press";
  queue = queue.then(async () => {
    if (data.act === "select" && latest !== tap) return; // Every tap carries the selection.
    const { text, stale } = await send({ ...data, tap });
    const problem = stale ? word("late") : (text ?? "");
    const giveUp = () => {
      const waiting = latest === tap;
      heard(tap);
      if (waiting || problem) gaveUp(problem);
    };
    setTimeout(giveUp, problem ? 0 : PATIENCE);
  });
}
