// A game's result, the match's standings, and the score sheet with every past game explained.

/** @import { Contents } from "./sheet.js" */
/** @import { Action, Place, Result, ResultRow, Standing, Table } from "./types.js" */
import { send } from "./link.js";
import { button, cardRow, find, icon, make, portrait, redraw } from "./pieces.js";
import { refreshSheet } from "./sheet.js";
import { sentence } from "./text.js";
import { word } from "./words.js";

/** The last play stays in sight for this many milliseconds before the result covers it. */
const DELAY = 1700;

const panel = find("#result");
let timer = 0;
let over = false;
/** @type {Result | null} The past game that the score sheet has been asked to explain. */
let explained = null;

find("#open-scores").addEventListener("click", () => explain(null));
// When the phone is turned, or the hand needs the room, the player's own row stays in sight.
let size = "";
new ResizeObserver(() => {
  const [before, now] = [size, `${panel.clientWidth} ${panel.clientHeight}`];
  size = now;
  if (before !== now && !panel.hidden) showOwnRow();
}).observe(panel);

/** @param {Table} table @param {Table | null} before */
export function showResult(table, before) {
  const { result, standings, earlier, evening } = table;
  over = Boolean(result && !earlier);
  find("#table").classList.toggle("reading", earlier);
  find("#table").classList.toggle("wanted", earlier && table.calling);
  if (!result) return setShown(false);
  const own = ownName(table);
  panel.classList.toggle("final", Boolean(standings));
  find("#result-title").textContent = (standings ?? result).title;
  redraw(find("#result-news"), [earlier, evening?.news, evening?.why], () =>
    earlier ? [] : newsOf(evening),
  );
  redraw(find("#result-body"), [result, standings], () => [
    standings &&
      make("ol", { class: "result standings" }, ...standings.places.map((p) => placeRow(p, own))),
    standings && make("h3", { class: "rule" }, gameTitle(result)),
    ...explanation(result, own),
  ]);
  const seen = before?.result && (earlier || before.deal === table.deal);
  const isNew = !seen || (standings && !before.standings);
  const winners = (standings?.places ?? result.rows).filter(({ place }) => place === 1);
  if (isNew && before && winners.some(({ player }) => player.name === own)) celebrate();
  // A question outranks the result. One about the next game has room below it.
  if (table.question && !earlier) setShown(false);
  else if (isNew) timer = setTimeout(() => setShown(true), before ? DELAY : 0);
}

/** It opens at the player's own row, which says why they won or lost. @param {boolean} shown */
export function setShown(shown = Boolean(panel.hidden)) {
  clearTimeout(timer);
  panel.hidden = !shown;
  if (shown) showOwnRow();
}

function showOwnRow() {
  const body = find("#result-body");
  const row = body.querySelector("[aria-current=true]");
  if (!(row instanceof HTMLElement)) return;
  const pastTheEnd = row.offsetTop + row.offsetHeight + 8 - body.clientHeight;
  body.scrollTop = Math.min(row.offsetTop, pastTheEnd);
}

/** What the game has decided in an evening, such as who is through. @param {Standing} [evening] */
export const newsOf = (evening) => [
  evening?.news && make("strong", {}, evening.news),
  evening?.why && make("small", {}, evening.why),
];

/** Seats may change between games, but no two players share a name. @param {Table} table */
const ownName = (table) => table.plates[table.seat].player.name;

/** The page's own button, for bringing back a result that was closed. @returns {Action[]} */
export function resultButton() {
  const plain = {
    slot: "",
    enabled: true,
    primary: false,
    irreversible: false,
    on: null,
    note: "",
  };
  return over ? [{ ...plain, name: "result", label: word("result") }] : [];
}

/** @param {Result} result */
const gameTitle = ({ heading, number, title }) =>
  `${heading ?? `${word("game")} ${number}`} · ${title}`;

/** @param {Result} result @param {string} own The name of this phone's player. */
export const explanation = ({ reason, rows }, own) => [
  reason && make("p", { class: "reason" }, sentence(reason)),
  make("ol", { class: "result" }, ...rows.map((row) => resultRow(row, own))),
];

/** @param {Place} row @param {string} own @param {Node[]} points */
function placeRow({ player, place, standing, total }, own, points = [signed(total ?? 0)]) {
  const face = portrait(player, place === 1 ? "happy" : "neutral");
  return make(
    "li",
    { class: place === 1 ? "first" : "", "aria-current": `${player.name === own}` },
    make("div", { class: "face" }, face, make("span", { class: "medal" }, `${place}`)),
    make(
      "div",
      { class: "who" },
      make("bdi", {}, player.name),
      make("small", {}, sentence(standing)),
    ),
    make("div", { class: "points" }, ...points),
  );
}

/** @param {ResultRow} row @param {string} own */
function resultRow(row, own) {
  const total =
    row.total === null ? [] : [make("small", {}, `${word("total")} `, signed(row.total))];
  const node = placeRow(row, own, [signed(row.points), ...total]);
  const lines = row.lines.map((line) => make("li", {}, signed(line.points), sentence(line.words)));
  const cards = cardRow(row.cards, true);
  if (cards) cards.classList.toggle("few", cards.children.length <= 4);
  node.append(cards || "", make("ul", { class: "lines" }, ...lines));
  return node;
}

/** @param {number | string} points A number, or one that the table has written already. */
export function signed(points) {
  const text =
    typeof points === "string" ? points : `${points > 0 ? "+" : ""}${points}`.replace("-", "−");
  return make("b", { class: { "+": "gain", "−": "loss" }[text[0]] ?? "" }, text);
}

/** The game that was tapped on a score sheet, if any. @param {string} own @returns {Contents | null} */
export function explainedGame(own) {
  const game = explained;
  if (!game) return null;
  const back = () =>
    button({ class: "chip back" }, () => explain(null), icon("more"), word("scores"));
  const body = () => [back(), ...explanation(game, own)];
  return { page: `game-${game.number}`, title: gameTitle(game), facts: game, body };
}

/** @param {Table} table @returns {Contents} */
export function scores(table) {
  const { sheet, aims, title, rating } = table;
  const game = explainedGame(ownName(table));
  if (game) return game;
  const body = () => [
    make("p", { class: "note" }, title, rating && make("span", { class: "standing" }, rating)),
    aims && make("h3", { class: "rule" }, aims.title),
    aims && make("ul", { class: "aims" }, ...aims.lines.map(aimLine)),
    aims?.note && make("p", { class: "note" }, sentence(aims.note)),
    scoreSheet(sheet),
    make("p", { class: "note" }, word(sheet.rows.length ? "tapGame" : "noGames")),
  ];
  return { page: "scores", title: word("scores"), facts: [sheet, aims, title], body };
}

/** @param {NonNullable<Table["aims"]>["lines"][number]} line */
function aimLine({ words, figure, met }) {
  const [kind, label] = met ? ["allowed", word("met")] : ["notAllowed", word("missed")];
  const mark =
    met === null
      ? make("span", { class: "open" })
      : make(
          "span",
          { class: kind, role: "img", "aria-label": label },
          icon(met ? "tick" : "close"),
        );
  return make("li", {}, mark, sentence(words), make("b", {}, figure));
}

/** @param {Table["sheet"]} sheet */
function scoreSheet({ players, rows, totals }) {
  const cells = (/** @type {string[]} */ points) => points.map((n) => make("td", {}, signed(n)));
  const heads = players.map((each) => make("th", { scope: "col" }, portrait(each), each.name));
  const games = rows.map(({ number, points }) => {
    const about = { "aria-label": `${word("game")} ${number}`, "data-game": `${number}` };
    const label = make("button", { type: "button", ...about }, `${number}`, icon("more"));
    const row = make("tr", {}, make("th", { scope: "row" }, label), ...cells(points));
    row.addEventListener("click", () => explain(number));
    return row;
  });
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, word("game")), ...heads)),
    make("tbody", {}, ...games),
    make(
      "tfoot",
      {},
      make("tr", {}, make("th", { scope: "row" }, word("total")), ...cells(totals)),
    ),
  );
}

/** @param {number | null} game With none, go back to the sheet. */
export async function explain(game) {
  /** @type {{result?: Result | null}} */
  const reply = game ? await send({ act: "explain", game }) : {};
  explained = reply.result ?? null;
  refreshSheet();
}

export function celebrate() {
  for (let count = 0; count < 28; count++) {
    const petal = make("img", { class: "petal", src: "/brand/ornaments/blossom.svg", alt: "" });
    petal.style.setProperty("--chance", `${Math.random()}`);
    petal.style.setProperty("--other", `${Math.random()}`);
    document.body.append(petal);
    setTimeout(() => petal.remove(), 4000);
  }
}
