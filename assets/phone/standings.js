// An evening's standings, and its list of games, which take the place of a match's score sheet.

/** @import { Child } from "./pieces.js" */
/** @import { Contents } from "./sheet.js" */
/** @import { ListedGame, Standing } from "./types.js" */
import { send } from "./link.js";
import { button, icon, make, portrait } from "./pieces.js";
import { explain, explainedGame, signed } from "./results.js";
import { refreshSheet } from "./sheet.js";
import { speech, word } from "./words.js";

/** @type {ListedGame[] | null} The list grows long, so it is fetched only while it is open. */
let games = null;
let fetched = "";

/** @param {Standing} evening @returns {Child[]} */
export function standings({ rows, note, own }) {
  const lines = rows.map(({ player, place, games, points, average, reached }) =>
    make(
      "li",
      { class: place === 1 ? "first" : "", "aria-current": `${player.name === own}` },
      make(
        "div",
        { class: "face" },
        portrait(player, place === 1 ? "happy" : "neutral"),
        place > 0 && make("span", { class: "medal" }, `${place}`),
      ),
      make(
        "div",
        { class: "who" },
        make("bdi", {}, player.name),
        make("small", {}, reached && `${reached} · `, games),
      ),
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

/** @param {Standing} evening @returns {Contents} */
export function standingsSheet(evening, withStandings = true) {
  fetchGames(`${evening.edition} ${speech.language}`);
  const body = () => [
    ...(withStandings ? standings(evening) : []),
    withStandings && make("h3", { class: "rule" }, word("allGames")),
    games && make("p", { class: "note" }, word(games.length ? "tapGame" : "noGames")),
    games && make("ol", { class: "games" }, ...games.map(gameLine)),
  ];
  const title = withStandings ? evening.title : word("allGames");
  return explainedGame(evening.own) ?? { page: "standings", title, facts: [evening, games], body };
}

/** @param {string} edition It differs whenever the list would. */
async function fetchGames(edition) {
  if (fetched === edition) return;
  fetched = edition;
  /** @type {{games?: ListedGame[]}} */
  const reply = await send({ act: "games" });
  if (fetched !== edition) return;
  if (!reply.games) {
    fetched = ""; // The next screen tries again.
    return;
  }
  games = reply.games;
  refreshSheet();
}

/** An adjustment, or a game that was struck out, has no number and nothing to explain.
 * @param {ListedGame} game */
function gameLine({ number, title, points, own }) {
  const node = button(
    { "data-game": `${number}`, "aria-current": `${own}` },
    () => explain(number),
    make("span", {}, title, make("small", {}, points)),
    number > 0 && icon("more"),
  );
  node.disabled = !number;
  return make("li", {}, node);
}
