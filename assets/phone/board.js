// What there is to look at: the players, the play to beat, and what has just happened.

/** @import { Plate, Table } from "./types.js" */
import { cardRow, fill, find, make, portrait, redraw, sentence } from "./pieces.js";
import { word } from "./words.js";

const BANNER_TIME = 1900;
const [pile, banner, log] = ["#pile", "#banner", "#news"].map(find);
/** @type {Map<number, HTMLElement>} */
const places = new Map();
/** @type {Table["news"]} */
let banners = [];

new ResizeObserver(() => {
  pile.style.setProperty(
    "--card",
    `${Math.min(pile.clientHeight / 1.62, pile.clientWidth / 3, 130)}px`,
  );
}).observe(pile);

/** @param {Table} table @param {Table | null} before */
export function showBoard(table, before) {
  document.body.dataset.cloth = table.cloth;
  const seats = [table.own, ...table.others].map((plate) => plate.seat);
  redraw(find("#others"), seats, () => {
    places.clear();
    for (const seat of seats) places.set(seat, make("div", { class: "place" }, make("div")));
    fill(find("#own"), places.get(table.own.seat));
    return table.others.map((plate) => places.get(plate.seat));
  });
  for (const player of [table.own, ...table.others]) {
    const holder = places.get(player.seat)?.firstElementChild;
    if (holder) redraw(holder, player, () => plate(player, table));
  }
  showPile(table);
  redraw(find("#caption"), [table.caption, table.title], () => [
    sentence(table.caption || table.title),
  ]);
  if (before) announce(table, before);
  if (before && !before.result && table.result?.won) celebrate();
}

/** @param {Plate} player @param {Table} table */
function plate(player, table) {
  const score = make(
    "span",
    { class: "score" },
    make("span", { class: "unseen" }, `${word("total")} `),
    player.score,
  );
  const node = make(
    "div",
    { class: player.turn ? "plate turn" : "plate" },
    portrait(player),
    make("bdi", { class: "name" }, player.name),
    score,
    make("span", { class: "count", role: "img", "aria-label": player.held }, `${player.count}`),
    player.tag && make("span", { class: "tag", "data-kind": player.kind }, player.tag),
  );
  return [node, cardRow(player.known, table.spoken, true)];
}

/** The top play flies in from whoever made it. @param {Table} table */
function showPile(table) {
  redraw(pile, table.pile, () =>
    table.pile.map(({ seat, cards }, number) => {
      const row = cardRow(cards, table.spoken);
      const from = table.others.findIndex((other) => other.seat === seat);
      if (!row) return row;
      row.style.setProperty(
        "--from-x",
        `${from < 0 ? 0 : (from - (table.others.length - 1) / 2) * 32}vw`,
      );
      row.style.setProperty("--from-y", from < 0 ? "34vh" : "-18vh");
      if (number < table.pile.length - 1) row.setAttribute("aria-hidden", "true");
      return row;
    }),
  );
}

/** @template {{number: number}} Item @param {Item[]} items @param {Item[]} earlier */
const since = (items, earlier) =>
  items.filter((item) => item.number > (earlier[earlier.length - 1]?.number ?? -1));

/** @param {Table} table @param {Table} before */
function announce(table, before) {
  const dealt = table.deal !== before.deal;
  const news =
    dealt || table.rewinds === before.rewinds ? since(table.news, dealt ? [] : before.news) : [];
  for (const { text } of news) say(text);
  const idle = !banners.length;
  banners = [
    ...banners.slice(0, 1),
    ...[...banners.slice(1), ...news.filter((n) => n.headline)].slice(-2),
  ];
  if (idle) nextBanner();
  for (const { seat, text } of since(table.remarks, dealt ? [] : before.remarks)) {
    const bubble = make("span", { class: "bubble", "aria-hidden": "true" }, text);
    places.get(seat)?.querySelector(".bubble")?.remove();
    places.get(seat)?.append(bubble);
    setTimeout(() => bubble.remove(), 2600);
    say(`${[table.own, ...table.others].find((player) => player.seat === seat)?.name}: ${text}`);
  }
}

function celebrate() {
  for (let count = 0; count < 28; count++) {
    const petal = make("img", { class: "petal", src: "/brand/ornaments/blossom.svg", alt: "" });
    petal.style.setProperty("--chance", `${Math.random()}`);
    petal.style.setProperty("--other", `${Math.random()}`);
    document.body.append(petal);
    setTimeout(() => petal.remove(), 4000);
  }
}

/** To a screen reader. @param {string} text */
function say(text) {
  log.append(make("p", {}, text));
  if (log.children.length > 12) log.firstElementChild?.remove();
}

function nextBanner() {
  const [first] = banners;
  fill(banner, first && make("p", {}, make("strong", {}, first.headline), sentence(first.text)));
  if (!first) return;
  setTimeout(() => {
    banners.shift();
    nextBanner();
  }, BANNER_TIME);
}
