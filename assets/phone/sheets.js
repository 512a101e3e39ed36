// What opens over the table: the menu, the reactions, a choice, and the result.

/** @import { Button, Result, Table } from "./types.js" */
/** @import { Child } from "./pieces.js" */
import { askAgain, send } from "./link.js";
import { isOn, keep } from "./memory.js";
import {
  bullets,
  button,
  cardRow,
  find,
  icon,
  make,
  otherLanguages,
  portrait,
  redraw,
  sentence,
} from "./pieces.js";
import { speech, word } from "./words.js";

/** @typedef {(offer: Button) => HTMLButtonElement} Offering */
/** @typedef {{title: string, facts: unknown, body: () => Child[], foot?: Button[]}} Contents */
/** @typedef {(table: Table, offering: Offering) => Contents | null} Sheet It closes on null. */

const dialog = /** @type {HTMLDialogElement} */ (find("#sheet"));
/** @type {Sheet | null} */
let shown = null;

find("#close-sheet").addEventListener("click", closeSheet);
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());

/** It appears at the next `showSheet`. @param {Sheet} sheet */
export function openSheet(sheet) {
  shown = sheet;
  if (!dialog.open) dialog.showModal();
}

export function closeSheet() {
  shown = null;
  if (dialog.open) dialog.close();
}

/** @param {Table} table @param {Offering} offering */
export function showSheet(table, offering) {
  const contents = dialog.open && shown?.(table, offering);
  if (!contents) return closeSheet();
  const { title, facts, body, foot = [] } = contents;
  find("#sheet-title").textContent = title;
  redraw(find("#sheet-body"), [title, facts], body);
  redraw(find("#sheet-foot"), foot, () => foot.map(offering));
}

/** @type {Sheet} */
export function menu(table, offering) {
  const story = table.news.map((item) => item.text).reverse();
  const section = (/** @type {string} */ key) => make("h3", { class: "rule" }, word(key));
  return {
    title: table.title,
    facts: [table.buttons.more, table.sheet, story],
    body: () => [
      make("div", { class: "stack" }, ...table.buttons.more.map(offering)),
      section("scores"),
      scores(table.sheet),
      section("language"),
      make("div", { class: "stack" }, ...otherLanguages(askAgain)),
      toggle("sound"),
      toggle("large"),
      toggle("fourColour"),
      story.length > 0 && section("story"),
      bullets(story),
      section("rules"),
      bullets(table.rules),
    ],
  };
}

/** @param {"sound" | "large" | "fourColour"} preference */
function toggle(preference) {
  const box = make("input", { type: "checkbox", role: "switch", name: preference });
  box.checked = isOn(preference);
  box.addEventListener("change", () => {
    keep(preference, box.checked ? "on" : "off");
    askAgain();
  });
  return make("label", { class: "switch" }, word(preference), box);
}

/** @param {string[][]} sheet */
function scores([names, ...games]) {
  const head = names.map((name) => (name ? make("th", { scope: "col" }, name) : make("td")));
  const rows = games.map(([label, ...points]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      ...points.map((p) => make("td", {}, signed(p))),
    ),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...rows));
}

/** @param {string} points */
const signed = (points) =>
  make(
    "b",
    { class: points.startsWith("+") ? "gain" : points.startsWith("−") ? "loss" : "" },
    points,
  );

/** @type {Sheet} */
export function reactions() {
  const choices = Object.entries(speech.reactions).map(([name, text]) => {
    const react = () => {
      closeSheet();
      send({ act: "react", word: name });
    };
    return button({ "data-reaction": name }, react, icon(name), text);
  });
  return {
    title: word("react"),
    facts: null,
    body: () => [make("div", { class: "reactions" }, ...choices)],
  };
}

/** For as long as the button that opened it is on offer. @param {string} act @returns {Sheet} */
export const choiceFor = (act) => (table, offering) => {
  const choice = table.buttons.extras.find((offer) => offer.act === act)?.choice;
  if (!choice) return null;
  const body = () => [
    make("p", { class: "note" }, choice.text),
    make("div", { class: "stack" }, ...choice.options.map(offering)),
  ];
  return { title: choice.title, facts: choice, body };
};

/** @type {Sheet} */
export function result(table) {
  const outcome = table.result;
  if (!outcome) return null;
  const body = () => [
    make(
      "ol",
      { class: "result" },
      ...outcome.rows.map((row, n) => resultRow(row, n === 0, table)),
    ),
  ];
  return { title: outcome.title, facts: outcome, body, foot: table.buttons.answers };
}

/** @param {Result["rows"][number]} row @param {boolean} first @param {Table} table */
function resultRow(row, first, table) {
  const lines = row.lines.map(([points, why]) => make("li", {}, signed(points), sentence(why)));
  return make(
    "li",
    {},
    portrait(row, first ? "happy" : "neutral"),
    make("div", { class: "who" }, make("bdi", {}, row.name), make("small", {}, row.tag)),
    make(
      "div",
      { class: "points" },
      signed(row.gain),
      make("small", {}, `${word("total")} ${row.score}`),
    ),
    cardRow(row.cards, table.spoken, true),
    lines.length > 0 && make("ul", { class: "lines" }, ...lines),
  );
}
