// Looking things up: how to play, the table's whole rule sheet, and what a tapped term means.

/** @import { Example, Guide, Rule, Section } from "./types.js" */
import { askAgain, send } from "./link.js";
import { keep, recall } from "./memory.js";
import { cardRow, fill, find, icon, make, redrawEverything, tabs } from "./pieces.js";
import { closeDialog, openSheet } from "./sheet.js";
import { sentence, useTerms } from "./text.js";
import { speech, word } from "./words.js";

/** @typedef {"primer" | "rules" | "terms"} Page */

const popup = /** @type {HTMLDialogElement} */ (find("#term"));
/** @type {Guide} */
let guide = { code: "", primer: [], rules: [], terms: [] };
/** The rules and language that were last asked for. */
let wanted = "";

document.body.classList.toggle("newcomer", !recall("guide"));

/** Fetch the guide, unless it is here already. @param {string} code That of the rules. */
export async function loadGuide(code) {
  const key = `${code} ${speech.language}`;
  if (key === wanted) return;
  wanted = key;
  /** @type {Partial<Guide>} */
  const reply = await send({ act: "guide" });
  if (key !== wanted) return;
  if (!reply.terms) {
    wanted = ""; // The next screen tries again.
    return;
  }
  guide = { ...guide, ...reply };
  useTerms(guide.terms);
  redrawEverything();
  askAgain();
}

/** @param {Page} [page] */
export function openGuide(page = "primer") {
  keep("guide", "read");
  document.body.classList.remove("newcomer");
  /** @type {Page[]} */
  const pages = ["primer", "rules", "terms"];
  const choose = (/** @type {string} */ name) => openGuide(/** @type {Page} */ (name));
  openSheet(() => ({
    page,
    title: word("guide"),
    facts: guide.code,
    tabs: () =>
      tabs(
        pages.map((name) => [name, word(name)]),
        page,
        choose,
      ),
    body: () => (page === "terms" ? [termList()] : guide[page].map(section)),
  }));
}

/** @param {Section} part */
const section = ({ title, entries }) =>
  make("section", { class: "chapter" }, make("h3", {}, title), ...entries.map((e) => rule(e)));

function termList() {
  const sorted = [...guide.terms].sort((a, b) => a.name.localeCompare(b.name, speech.language));
  const items = sorted.flatMap(({ name, entries }) => [
    make("dt", {}, make("span", { role: "button", tabindex: "0", "data-term": name }, name)),
    make("dd", {}, sentence(entries[0].text, name)),
  ]);
  return make("dl", { class: "terms" }, ...items);
}

/** @param {Rule} entry @param {string} [about] The term that it explains. */
function rule({ term, text, house, figures, examples }, about = term) {
  const cells = figures.map(([heading, value]) =>
    make("div", {}, make("dt", {}, heading), make("dd", {}, value)),
  );
  return make(
    "div",
    { class: house ? "entry house" : "entry" },
    house && make("small", {}, word("houseRule")),
    make("p", {}, term && make("b", {}, `${term}. `), sentence(text, about)),
    cells.length > 0 && make("dl", { class: "figures" }, ...cells),
    examples.length > 0 && make("div", { class: "examples" }, ...examples.map(picture)),
  );
}

/** @param {Example} example */
function picture({ cards, on, table, verdict, caption }) {
  const kind = verdict ? "allowed" : "notAllowed";
  const mark = make("span", { class: kind, role: "img", "aria-label": word(kind) });
  mark.append(icon(verdict ? "tick" : "close"));
  return make(
    "figure",
    {},
    make(
      "div",
      {},
      verdict !== null && mark,
      cardRow(cards, true),
      table && make("span", {}, on),
      cardRow(table, true),
    ),
    caption && make("figcaption", {}, caption),
  );
}

/** @param {Event} event */
function explain(event) {
  const link = event.target instanceof Element && event.target.closest("[data-term]");
  const term = link && guide.terms.find(({ name }) => name === link.getAttribute("data-term"));
  if (!term) return;
  event.preventDefault();
  event.stopPropagation(); // The term may lie on something else that takes taps.
  find("#term-title").textContent = term.name;
  fill(find("#term-body"), ...term.entries.map((entry) => rule(entry, term.name)));
  if (!popup.open) popup.showModal();
  find("#term-body").scrollTop = 0;
}

document.addEventListener("click", explain, true);
document.addEventListener(
  "keydown",
  (event) => ["Enter", " "].includes(event.key) && explain(event),
);
find("#close-term").addEventListener("click", () => closeDialog(popup));
popup.addEventListener("click", (event) => event.target === popup && closeDialog(popup));
