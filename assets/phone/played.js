// What has been played: the whole trick, and the card tracker.

/** @import { Contents } from "./sheet.js" */
/** @import { Table, TrickMove } from "./types.js" */
import { cardRow, make, namesIn, portrait } from "./pieces.js";
import { sentence } from "./text.js";
import { speech, word } from "./words.js";

/** @type {Record<string, string>} By the last letter of a card's name, or a joker's whole name. */
const PIPS = { S: "♠", C: "♣", D: "♦", H: "♥", BJ: "☆", RJ: "★" };

/** @param {Table} table @returns {Contents} */
export function trick(table) {
  const row = (/** @type {TrickMove} */ { seat, name, cards, words }) =>
    make(
      "li",
      {},
      portrait(table.plates[seat].player),
      make("div", { class: "who" }, make("bdi", {}, name), make("small", {}, sentence(words))),
      cardRow(cards, true),
    );
  const list = (/** @type {TrickMove[]} */ moves) =>
    make("ol", { class: "trick" }, ...moves.map(row));
  const body = () => [
    table.trick.length
      ? list(table.trick)
      : make("p", { class: "note" }, sentence(word("noTrick"))),
    table.last_trick.length > 0 && make("h3", { class: "rule" }, word("lastTrick")),
    list(table.last_trick),
  ];
  return { page: "trick", title: word("trick"), facts: [table.trick, table.last_trick], body };
}

/** @param {Table} table @returns {Contents} */
export function tracker(table) {
  const column = (/** @type {Table["tracker"][number]} */ { rank, unseen, own, played }) => {
    const cards = Object.entries({ unseen, held: own, played })
      .flatMap(([state, names]) => namesIn(names).map((card) => ({ card, state })))
      .sort((low, high) => height(high.card, table) - height(low.card, table));
    const cells = cards.map(({ card, state }) => {
      const label = `${speech.cards[card]}: ${word(state)}`;
      const pip = sentence(PIPS[card] ?? PIPS[card.slice(-1)]);
      return make("i", { "data-state": state, role: "img", "aria-label": label }, pip);
    });
    return make("div", {}, make("b", { "aria-hidden": "true" }, rank), ...cells);
  };
  const key = (/** @type {string} */ state) =>
    make("li", {}, make("i", { "data-state": state }), word(state));
  const body = () => [
    make("div", { class: "tracker" }, ...table.tracker.map(column)),
    make("ul", { class: "key note" }, ...["unseen", "held", "played"].map(key)),
  ];
  return { page: "tracker", title: word("tracker"), facts: table.tracker, body };
}

/** Within its rank. @param {string} card @param {Table} table */
const height = (card, { suits }) => (card === "RJ" ? 1 : suits.indexOf(card.slice(-1)));
