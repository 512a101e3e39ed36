// The score pad, for a table with real cards. The game says what is shown and may be tapped.

/** @import { Key, KeyGroup, Pad, PadRow } from "./types.js" */
import { allow } from "./guard.js";
import { send } from "./link.js";
import { button, fill, icon, make, portrait } from "./pieces.js";
import { signed } from "./results.js";
import { openSheet, refreshSheet } from "./sheet.js";
import { word } from "./words.js";

/** @type {Pad | null} */
let pad = null;
let trouble = "";
let queue = Promise.resolve();
let scoring = false;
/** The opening of the evening that holds this phone's unsaved entry, if it has one. */
let typedIn = "";

/** An unsaved entry does not outlast a break or a restart, and the pad says so until a tap.
 * @param {Pad | null} latest */
export function noteEntry(latest) {
  if (!latest) trouble = "";
  else if (typedIn && typedIn !== latest.opening) trouble = word("entryLost");
  typedIn = latest?.unsaved ? latest.opening : "";
}

/** The sheet closes once there is none, and opens when its owner sits down to real cards.
 * @param {Pad | null} latest @param {boolean} atRealTable */
export function usePad(latest, atRealTable) {
  pad = latest;
  if (atRealTable && !scoring && !document.querySelector("dialog[open]")) openPad();
  scoring = atRealTable;
}

export function openPad() {
  openSheet(() => {
    const shown = pad;
    if (!shown) return null;
    return {
      page: `pad ${JSON.stringify([shown.tabs, shown.title, shown.groups[0].title])}`,
      title: shown.title,
      facts: [shown, trouble],
      tabs: () => make("nav", { class: "tabs" }, ...shown.tabs.map(keyOf)),
      body: () => body(shown),
    };
  });
}

/** Taps go one at a time, as their order is the finishing order. @param {string} name */
function tap(name) {
  const id = `${Math.random()}`;
  queue = queue.then(async () => {
    const { text = "" } = await send({ act: "pad", name, tap: id });
    if (text === trouble) return;
    trouble = text;
    refreshSheet();
  });
}

/** @param {Pad} shown */
function body({ groups, rows, message, saved, problem, actions }) {
  if (!actions.some((key) => key.guarded)) allow(guarded, false);
  return [
    ...groups.map(groupOf),
    rows.length > 0 && make("ol", { class: "result" }, ...rows.map(rowOf)),
    make(
      "footer",
      { class: "pad-foot" },
      message && make("p", { class: saved ? "gain" : "", role: "status" }, message),
      (trouble || problem) && make("p", { class: "problem", role: "alert" }, trouble || problem),
      ...actions.map((key) => (key.guarded ? guardedKey(key) : keyOf(key))),
    ),
  ];
}

/** @param {KeyGroup} group */
function groupOf({ kind, title, keys, note }) {
  return make(
    "section",
    { class: "pad-group" },
    title && make("h3", {}, title),
    make("div", { "data-keys": kind }, ...keys.map(keyOf)),
    note && make("p", { class: "note" }, note),
  );
}

/** @param {Key} key */
function keyOf({ name, label, note, player, on, enabled, primary, points }) {
  const node = button(
    { "data-key": name, class: primary ? "primary" : "" },
    () => tap(name),
    player && portrait(player),
    make("bdi", {}, label),
    make("small", {}, note),
    points !== null && signed(points),
  );
  if (on !== null) node.setAttribute("aria-pressed", `${on}`);
  node.disabled = !enabled;
  return node;
}

/** One button is kept across redraws, so that it waits only when it has just appeared. */
const guarded = button({ class: "primary" }, () => tap(guarded.dataset.key ?? ""));

/** @param {Key} key */
function guardedKey({ name, label, enabled }) {
  guarded.dataset.key = name;
  fill(guarded, label);
  return allow(guarded, enabled, name);
}

/** @param {PadRow} row */
function rowOf({ player, standing, points, lines }) {
  const why = lines.map((line) =>
    make("li", {}, signed(line.points), make("span", {}, line.words)),
  );
  return make(
    "li",
    {},
    portrait(player, points < 0 ? "sad" : "happy"),
    make("div", { class: "who" }, make("bdi", {}, player.name), make("small", {}, standing)),
    make("div", { class: "points" }, signed(points)),
    make("ul", { class: "lines" }, ...why),
  );
}

export const padButton = () =>
  button({ class: "primary", "data-action": "pad" }, openPad, icon("result"), word("keepScore"));
