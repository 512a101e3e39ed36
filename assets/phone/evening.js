// The evening for someone who holds no hand: the queue, a table to watch, and the standings.

/** @import { Child } from "./pieces.js" */
/** @import { Contents } from "./sheet.js" */
/** @import { Bench, Person, Standing } from "./types.js" */
import { plate } from "./board.js";
import { allow } from "./guard.js";
import { openGuide } from "./guide.js";
import { send } from "./link.js";
import { toggle } from "./menu.js";
import { button, cardRow, icon, make, portrait, redraw, tabs } from "./pieces.js";
import { explanation, signed } from "./results.js";
import { padButton } from "./score-pad.js";
import { bullets, sentence, useNames } from "./text.js";
import { word } from "./words.js";

/** Each part is drawn again by itself, so that a move at the table does not undo a press below. */
const [status, watch, standing, rest] = ["status", "watch", "standing", "rest"].map((name) =>
  make("div", { id: `bench-${name}`, class: "part" }),
);
export const benchParts = [status, watch, standing, rest];

/** @param {Bench} screen */
export function showBench(screen) {
  const { evening, people, result } = screen;
  const begun = screen.screen === "bench";
  redraw(status, [screen.status, begun || people, Boolean(screen.pad)], () => [
    make("h1", { role: "status" }, screen.status),
    screen.pad ? padButton() : !begun && make("p", { class: "note" }, word("waiting")),
    !begun && faces(people),
  ]);
  showWatched(screen);
  redraw(standing, [begun, evening, result], () => [
    begun && make("h2", { class: "rule" }, screen.ended ? word("scores") : evening.title),
    ...(begun ? standings(evening) : []),
    result &&
      make(
        "details",
        {},
        make("summary", {}, `${word("yourLast")} · ${result.title}`),
        ...explanation(result, evening.own),
      ),
  ]);
  redraw(rest, [screen.code, screen.title, screen.on_phone, begun], () => more(screen));
}

/** @param {Person[]} people */
function faces(people) {
  const each = people.map((person) => {
    const face = portrait(person, person.own ? "happy" : "neutral");
    const current = { "aria-current": `${Boolean(person.own)}` };
    return make("li", current, face, make("bdi", {}, person.name));
  });
  return make("ul", { class: "places" }, ...each);
}

const [tableTabs, watched] = [make("div"), make("div", { class: "watched" })];

/** @param {Bench} screen */
function showWatched({ tables, watch: table }) {
  redraw(watch, Boolean(table), () => (table ? [tableTabs, watched] : []));
  if (!table) return;
  useNames(table.names);
  const choose = (/** @type {string} */ name) => send({ act: "watch", table: Number(name) });
  /** @type {[string, string][]} */
  const choices = tables.map(([number, name]) => [`${number}`, name]);
  redraw(tableTabs, [tables, table.table], () => [
    tables.length > 1 && tabs(choices, `${table.table}`, choose),
  ]);
  const { plates, names, top, message } = table;
  redraw(watched, table, () => [
    ...plates.map((each) => make("div", {}, ...plate(each, names[each.seat]))),
    make(
      "div",
      { class: "laid" },
      top && cardRow(top.cards),
      top && make("small", {}, `${top.name} · ${top.words}`),
    ),
    make("p", {}, sentence(message)),
  ]);
}

/** @param {Standing} evening @returns {Child[]} */
function standings({ rows, note, own }) {
  const lines = rows.map(({ player, place, games, points, average }) =>
    make(
      "li",
      { class: place === 1 ? "first" : "", "aria-current": `${player.name === own}` },
      make(
        "div",
        { class: "face" },
        portrait(player, place === 1 ? "happy" : "neutral"),
        place > 0 && make("span", { class: "medal" }, `${place}`),
      ),
      make("div", { class: "who" }, make("bdi", {}, player.name), make("small", {}, games)),
      make(
        "div",
        { class: "points" },
        signed(average),
        make("small", {}, `${word("total")} `, signed(points)),
      ),
    ),
  );
  return [make("ol", { class: "result standings" }, ...lines), make("p", { class: "note" }, note)];
}

/** In place of a match's score sheet. @param {Standing} evening @returns {Contents} */
export function standingsSheet(evening) {
  return {
    page: "standings",
    title: evening.title,
    facts: evening,
    body: () => standings(evening),
  };
}

/** @param {Bench} screen */
function more({ title, rules, on_phone: onPhone, screen }) {
  const chip = (/** @type {string} */ name, /** @type {object} */ request) =>
    allow(
      button({ class: "chip", "data-action": name }, () => send(request), word(name)),
      true,
      name,
    );
  const guide = { class: screen === "lobby" ? "primary" : "", "data-action": "guide" };
  return [
    button(guide, () => openGuide(), icon("help"), word("guide")),
    make("h2", { class: "rule" }, title),
    bullets(rules),
    toggle("awake"),
    chip(onPhone ? "toLaptop" : "toPhone", { act: "device", phone: !onPhone }),
    chip("stand", { act: "stand" }),
  ];
}
