// The table's sentences. Suits are coloured, and each term of the glossary can be tapped.

import { make } from "./pieces.js";

/** @type {Map<string, string>} The term that each spelling, in lower case, belongs to. */
let spellings = new Map();
/** @type {string[]} */
let names = [];
/** @type {RegExp | null} */
let pattern = null;

/** @param {{name: string, forms: string[]}[]} terms */
export function useTerms(terms) {
  spellings = new Map(
    terms.flatMap(({ name, forms }) => forms.map((form) => [form.toLowerCase(), name])),
  );
  pattern = null;
}

/** A player who is called Sâm or Rot is not a term. @param {string[]} players */
export function useNames(players) {
  if (players.join() !== names.join()) [names, pattern] = [players, null];
}

/** Whole words only, and the longest first, so that "straight flush" wins over "straight". */
function termPattern() {
  const words = [...spellings.keys(), ...names.filter(Boolean)]
    .sort((one, other) => other.length - one.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(^|[^\\p{L}\\p{N}])(${words.join("|")})(?![\\p{L}\\p{N}])`, "giu");
}

/** Each term is marked once, so as not to underline half the sentence.
 * @param {string} text @param {string} [except] The term that the text is itself explaining. */
export function sentence(text, except = "") {
  pattern ??= termPattern();
  const node = make("span");
  const marked = new Set([except]);
  let done = 0;
  for (const { 1: before, 2: found, index } of spellings.size ? text.matchAll(pattern) : []) {
    const term = spellings.get(found.toLowerCase());
    if (!term || marked.has(term) || names.includes(found)) continue;
    marked.add(term);
    const start = index + before.length;
    // A button element could not break across two lines.
    const link = make("span", { role: "button", tabindex: "0", "data-term": term }, found);
    node.append(...withSuits(text.slice(done, start)), link);
    done = start + found.length;
  }
  node.append(...withSuits(text.slice(done)));
  return node;
}

/** The variation selector keeps a suit from turning into an emoji. @param {string} text */
const withSuits = (text) =>
  text.split(/([♠♣♦♥])/).map((part, number) => {
    const kind = "♦♥".includes(part) ? "suit red" : "suit";
    return number % 2 ? make("span", { class: kind }, `${part}\uFE0E`) : part;
  });

/** @param {string[]} lines */
export const bullets = (lines) =>
  make("ul", { class: "bullets" }, ...lines.map((line) => make("li", {}, sentence(line))));
