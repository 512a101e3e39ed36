// Small things that every screen is built from. Text only ever enters the page as text nodes.

/** @import { Person } from "./types.js" */
import { isOn } from "./memory.js";
import { speak, speech } from "./words.js";

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  fill(node, ...children);
  return node;
}

/** @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

let edition = 0;

/** Make every `redraw` draw afresh, as when the glossary has changed. */
export function redrawEverything() {
  edition++;
}

/** Fill a node only when its facts change, so that focus and animations are left alone.
 * @param {Element} node @param {unknown} facts @param {() => Child[]} children */
export function redraw(node, facts, children) {
  const key = JSON.stringify([facts, speech.language, cardFolder(), edition]);
  if (drawn.get(node) !== key) fill(node, ...children());
  drawn.set(node, key);
}

/** @param {Record<string, string>} attributes @param {() => unknown} press @param {Child[]} label */
export function button(attributes, press, ...label) {
  const node = make("button", { type: "button", ...attributes }, ...label);
  node.addEventListener("click", press);
  return node;
}

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("aria-hidden", "true");
  picture
    .appendChild(document.createElementNS(namespace, "use"))
    .setAttribute("href", `#icon-${name}`);
  return picture;
}

/** @param {Pick<Person, "portrait" | "colour">} person */
export function portrait(person, mood = "neutral") {
  const src = `/portraits/${encodeURIComponent(person.portrait)}-${mood}.svg`;
  return make("img", { class: "portrait", "data-colour": person.colour, src, alt: "" });
}

/** @param {string} cards */
export const namesIn = (cards) => cards.split(" ").filter(Boolean);

function cardFolder(small = false) {
  const print = isOn("large") ? "/bold" : small ? "/small" : "";
  return `${isOn("fourColour") ? "/four-colour" : ""}/cards${print}`;
}

/** @param {string} card */
export const faceOf = (card, small = false) =>
  card === "?" ? "/cards/backs/drum.svg" : `${cardFolder(small)}/${card}.svg`;

/** Cards that overlap as far as they must. @param {string} cards */
export function cardRow(cards, small = false) {
  const names = namesIn(cards);
  const faces = names.map((card) =>
    make("span", {}, make("img", { src: faceOf(card, small), alt: "", draggable: "false" })),
  );
  const label = names.flatMap((card) => speech.cards[card] ?? []).join(", ");
  return (
    names.length > 0 && make("div", { class: "cards", role: "img", "aria-label": label }, ...faces)
  );
}

/** @param {() => void} changed */
export function otherLanguages(changed) {
  const others = Object.entries(speech.languages).filter(([code]) => code !== speech.language);
  return others.map(([code, name]) => {
    const change = () => speak(code).then(changed, changed);
    return button(
      { class: "chip", lang: code, "data-action": "language" },
      change,
      icon("globe"),
      name,
    );
  });
}

/** A line of buttons, one of which is chosen.
 * @param {[string, string][]} choices Each one's name and label.
 * @param {string} chosen @param {(name: string) => void} choose */
export function tabs(choices, chosen, choose) {
  const each = choices.map(([name, label]) =>
    button({ "data-tab": name, "aria-pressed": `${name === chosen}` }, () => choose(name), label),
  );
  return make("nav", { class: "tabs" }, ...each);
}
