// The evening for someone who holds no hand: the queue, a table to watch, and the standings.

/** @import { Bench, Person } from "./types.js" */
import { plate } from "./board.js";
import { allow } from "./guard.js";
import { openGuide } from "./guide.js";
import { send } from "./link.js";
import { toggle } from "./menu.js";
import { button, cardRow, icon, make, portrait, redraw, tabs } from "./pieces.js";
import { celebrate, explain, explanation, newsOf } from "./results.js";
import { padButton } from "./score-pad.js";
import { closeSheet, openSheet } from "./sheet.js";
import { standings, standingsSheet } from "./standings.js";
import { bullets, sentence, useNames } from "./text.js";
import { word } from "./words.js";

/** Each part is drawn again by itself, so that a move at the table does not undo a press below. */
const [status, watch, standing, rest] = ["status", "watch", "standing", "rest"].map((name) =>
  make("div", { id: `bench-${name}`, class: "part" }),
);
export const benchParts = [status, watch, standing, rest];
const problem = make("p", { class: "problem", role: "alert" });
/** @type {Bench | null} */
let shown = null;
let hasWon = false;

/** @param {Bench} screen */
export function showBench(screen) {
  const { evening, people, result } = screen;
  const begun = screen.screen === "bench";
  const first = evening.rows.some(
    ({ player, place }) => place === 1 && player.name === evening.own,
  );
  if (screen.ended && first && !hasWon) celebrate();
  hasWon = screen.ended && first;
  shown = screen;
  const told = [screen.status, evening.news, evening.why];
  redraw(status, [told, begun || people, Boolean(screen.pad)], () => [
    make("p", { class: "news", role: "status" }, ...newsOf(evening)),
    screen.status && make("h1", { role: "status" }, screen.status),
    screen.pad ? padButton() : !begun && make("p", { class: "note" }, word("waiting")),
    !begun && faces(people),
  ]);
  showWatched(screen);
  redraw(standing, [begun, evening, result], () => [
    begun && make("h2", { class: "rule" }, screen.status ? evening.title : word("scores")),
    ...(begun ? standings(evening) : []),
    begun && button({ "data-action": "games" }, openGames, icon("result"), word("allGames")),
    result &&
      make(
        "details",
        {},
        make("summary", {}, `${word("yourLast")} · ${result.title}`),
        ...explanation(result, evening.own),
      ),
  ]);
  redraw(rest, [screen.rules, screen.title, screen.on_phone, begun], () => more(screen));
}

function openGames() {
  explain(null);
  openSheet(() =>
    shown && document.body.dataset.screen === "bench" ? standingsSheet(shown.evening, false) : null,
  );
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

/** @param {object} request */
async function ask(request) {
  problem.textContent = (await send(request)).text ?? "";
}

/** @param {string} name @param {() => unknown} press */
const chip = (name, press) =>
  allow(button({ class: "chip", "data-action": name }, press, word(name)), true, name);

/** Disowning the phone takes its owner out of the evening, so it is asked about first. */
function askWhoseItIs() {
  const stand = () => {
    closeSheet();
    ask({ act: "stand" });
  };
  openSheet(() => {
    if (!shown || document.body.dataset.screen !== shown.screen) return null;
    const { evening, disowning } = shown;
    const title = word("areYou").replace("{name}", () => evening.own);
    const body = () => [
      make(
        "div",
        { class: "stack" },
        make("p", {}, disowning),
        button({ class: "primary", "data-action": "stay" }, closeSheet, word("sure")),
        allow(button({ "data-action": "disown" }, stand, word("stand")), true, "disown"),
      ),
    ];
    return { page: "stand", title, facts: disowning, body };
  });
}

/** @param {Bench} screen */
function more({ title, rules, on_phone: onPhone, screen }) {
  const guide = { class: screen === "lobby" ? "primary" : "", "data-action": "guide" };
  return [
    button(guide, () => openGuide(), icon("help"), word("guide")),
    make("h2", { class: "rule" }, title),
    bullets(rules),
    toggle("awake"),
    chip(onPhone ? "toLaptop" : "toPhone", () => ask({ act: "device", phone: !onPhone })),
    problem,
    chip("stand", askWhoseItIs),
  ];
}
