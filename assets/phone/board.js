// What there is to look at: the players, the play to beat, and what has just happened.

/** @import { Plate, Table } from "./types.js" */
import { cardRow, fill, find, make, portrait, redraw } from "./pieces.js";
import { sentence } from "./text.js";
import { word } from "./words.js";

const BANNER_TIME = 1900;
const [pile, banner, log, remarks] = ["#pile", "#banner", "#news", "#remarks"].map(find);
/** @type {Map<number, HTMLElement>} */
const places = new Map();
/** @type {Table["news"]} */
let banners = [];

new ResizeObserver(() => {
  pile.style.setProperty("--room", `${pile.clientWidth - 4}px`);
  pile.style.setProperty(
    "--largest",
    `${Math.min(pile.clientHeight / 1.56, pile.clientWidth / 2.4, 130)}px`,
  );
}).observe(pile);

/** @param {Table} table @param {Table | null} before */
export function showBoard(table, before) {
  document.body.dataset.cloth = table.cloth;
  redraw(find("#others"), [table.seat, table.others], () => {
    places.clear();
    for (const { seat } of table.plates)
      places.set(seat, make("div", { class: "place" }, make("div")));
    fill(find("#own"), places.get(table.seat));
    return table.others.map((seat) => places.get(seat));
  });
  for (const each of table.plates) {
    const holder = places.get(each.seat)?.firstElementChild;
    if (holder) redraw(holder, each, () => plate(each, table.names[each.seat]));
  }
  showPile(table);
  if (before) announce(table, before);
}

/** @param {Plate} facts @param {string} name */
export function plate(
  { player, count, held, score, on_turn, tag, kind, badge, medal, playing, mood, known },
  name,
) {
  const label = (/** @type {string} */ text, /** @type {string} */ style) =>
    text && make("span", { class: "tag", "data-kind": style }, sentence(text));
  const total = make("span", { class: "unseen" }, `${word("total")} `);
  const node = make(
    "div",
    { class: on_turn ? "plate turn" : "plate" },
    portrait(player, mood),
    make("bdi", { class: "name" }, name),
    make("span", { class: "score" }, score && total, score),
    playing && make("span", { class: "count", role: "img", "aria-label": held }, `${count}`),
    medal > 0 &&
      make(
        "span",
        { class: "count won", "data-place": `${medal}`, "aria-hidden": "true" },
        `${medal}`,
      ),
    make("span", { class: "tags" }, label(badge, "badge"), label(tag, kind)),
  );
  return [node, cardRow(known, true)];
}

/** The top play flies in from whoever made it. @param {Table} table */
function showPile(table) {
  const plays = table.pile.slice(-2);
  const top = plays[plays.length - 1];
  const caption = top ? `${top.name} · ${top.words}` : `${table.title} · ${table.rules}`;
  find("#centre").classList.toggle("piled", Boolean(top));
  pile.setAttribute("aria-label", top ? `${word("trick")}: ${caption}` : word("trick"));
  redraw(find("#caption"), [caption, table.rating], () => [
    top ? sentence(caption) : caption,
    !top && table.rating && make("span", { class: "standing" }, table.rating),
  ]);
  redraw(pile, plays, () =>
    plays.map(({ seat, cards }) => {
      const row = cardRow(cards);
      const from = table.others.indexOf(seat);
      const across = from < 0 ? 0 : (from - (table.others.length - 1) / 2) * 32;
      if (!row) return row;
      row.style.setProperty("--from-x", `${across}vw`);
      row.style.setProperty("--from-y", from < 0 ? "34vh" : "-18vh");
      row.style.setProperty("--count", `${row.children.length}`);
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
  const round = table.evening?.round;
  if (dealt && round) news.unshift({ number: 0, headline: round, text: "" });
  const idle = !banners.length;
  banners = [
    ...banners.slice(0, 1),
    ...[...banners.slice(1), ...news.filter((n) => n.headline)].slice(-2),
  ];
  if (idle) nextBanner();
  for (const { seat, text } of since(table.remarks, dealt ? [] : before.remarks)) {
    // Bubbles have a line of their own. Over the table, there is nowhere that hides no card.
    const face = portrait(table.plates[seat].player);
    const bubble = make("span", { class: "bubble" }, face, make("bdi", {}, text));
    remarks.replaceChildren(...[...remarks.children].slice(-1), bubble);
    setTimeout(() => bubble.remove(), 2600);
    say(`${table.names[seat]}: ${text}`);
  }
}

/** To a screen reader. @param {string} text */
function say(text) {
  log.append(make("p", {}, text));
  if (log.children.length > 12) log.firstElementChild?.remove();
}

function nextBanner() {
  const [first] = banners;
  fill(
    banner,
    first && make("p", {}, make("strong", {}, sentence(first.headline)), sentence(first.text)),
  );
  if (!first) return;
  setTimeout(() => {
    banners.shift();
    nextBanner();
  }, BANNER_TIME);
}
