// Joining: typing the code, saying who you are, and waiting for the deal.

import { allow } from "./guard.js";
import { openGuide } from "./guide.js";
/** @import { Choose, Entry, Lobby } from "./types.js" */
import { askAgain, send } from "./link.js";
import { keep, recall } from "./memory.js";
import { button, find, icon, make, otherLanguages, portrait, redraw } from "./pieces.js";
import { bullets } from "./text.js";
import { word } from "./words.js";

const NAME_LIMIT = "40";
// These are kept across redraws, so that another person's arrival does not wipe what is being typed.
const name = make("input", { name: "name", maxlength: NAME_LIMIT, autocomplete: "nickname" });
const code = make("input", { name: "code", inputmode: "numeric", autocomplete: "off" });
const problem = make("p", { class: "problem", role: "alert" });
let chosenPortrait = "";
name.value = recall("name");

/** @param {Entry} screen @param {() => void} languageChanged */
export function showEntry(screen, languageChanged) {
  const focused = document.activeElement;
  redraw(find("#languages"), null, () => otherLanguages(languageChanged));
  redraw(find("#panel"), screen, () => {
    problem.textContent = screen.screen === "door" ? screen.problem : "";
    if (screen.screen === "door") return door();
    if (screen.screen === "choose") return choose(screen);
    if (screen.screen === "lobby") return lobby(screen);
    return [make("div", { class: "spinner" }), make("h1", { role: "status" }, word(screen.screen))];
  });
  if (focused instanceof HTMLInputElement && focused.isConnected) focused.focus();
}

/** @param {object} data */
async function ask(data) {
  problem.textContent = "";
  problem.textContent = (await send(data)).text ?? "";
  return !problem.textContent;
}

/** @param {string} label @param {() => void} submit @param {Node[]} fields */
function form(label, submit, ...fields) {
  const join = make("button", { class: "primary", "data-action": "join" }, label);
  const node = make("form", {}, ...fields, problem, join);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    keep("name", name.value);
    submit();
  });
  return node;
}

function door() {
  const knock = async () => {
    if (await ask({ act: "join", code: code.value.normalize("NFKC"), name: name.value }))
      askAgain();
  };
  const fields = [make("label", {}, word("code"), code), make("label", {}, word("name"), name)];
  return [make("h1", {}, word("door")), form(word("join"), knock, ...fields)];
}

/** @param {Choose} screen */
function choose(screen) {
  const people = screen.people.map((person) => {
    const sit = () => ask({ act: "sit", name: person.name });
    return button({ class: "person" }, sit, portrait(person), make("bdi", {}, person.name));
  });
  const faces = screen.portraits.map((face, number) => {
    const label = `${word("portrait")} ${number + 1}`;
    const radio = make("input", { type: "radio", name: "portrait", "aria-label": label });
    radio.checked = face === (chosenPortrait || screen.portrait);
    radio.addEventListener("change", () => {
      chosenPortrait = face;
    });
    return make("label", {}, radio, portrait({ portrait: face, colour: "gold" }));
  });
  const sit = () => ask({ act: "sit", name: name.value, portrait: chosenPortrait });
  return [
    make("h1", {}, word("choose")),
    people.length > 0 && make("div", { class: "people" }, ...people),
    people.length > 0 && make("h2", { class: "rule" }, word("newcomer")),
    form(
      word("sit"),
      sit,
      make("label", {}, word("name"), name),
      make("div", { class: "faces", role: "radiogroup", "aria-label": word("portrait") }, ...faces),
    ),
  ];
}

/** @param {Lobby} screen */
function lobby(screen) {
  const stand = () => send({ act: "stand" });
  const places = Array.from({ length: screen.places }, (_, number) => {
    const person = screen.people[number];
    if (!person)
      return make("li", { class: "free" }, make("i", { class: "portrait" }), word("free"));
    const face = portrait(person, person.own ? "happy" : "neutral");
    return make("li", { "aria-current": `${person.own}` }, face, make("bdi", {}, person.name));
  });
  return [
    make("h1", {}, word("lobby")),
    make("p", { class: "note", role: "status" }, word("waiting")),
    make("ul", { class: "places" }, ...places),
    button(
      { class: "primary", "data-action": "guide" },
      () => openGuide(),
      icon("help"),
      word("guide"),
    ),
    make("h2", { class: "rule" }, screen.title),
    bullets(screen.rules),
    allow(button({ class: "chip", "data-action": "stand" }, stand, word("stand")), true, "stand"),
  ];
}
