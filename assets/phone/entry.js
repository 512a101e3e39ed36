// Joining: typing the code, saying who you are, and waiting to be let in.

import { benchParts, showBench } from "./evening.js";
/** @import { Choose, Door, Entry } from "./types.js" */
import { askAgain, confirmLink, send } from "./link.js";
import { keep, recall } from "./memory.js";
import { button, find, make, otherLanguages, portrait, redraw } from "./pieces.js";
import { word } from "./words.js";

const NAME_LIMIT = "40";
// These are kept across redraws, so that another person's arrival does not wipe what is being typed.
const name = make("input", { name: "name", maxlength: NAME_LIMIT, autocomplete: "nickname" });
const code = make("input", { name: "code", inputmode: "numeric", autocomplete: "off" });
const problem = make("p", { class: "problem", role: "alert" });
let chosenPortrait = "";
name.value = recall("name");
// People type the code straight after the address.
code.value = `${location.pathname}${location.hash}`.match(/^\W+(\d{4})\W*$/)?.[1] ?? "";

/** @param {Entry} screen @param {() => void} languageChanged */
export function showEntry(screen, languageChanged) {
  const focused = document.activeElement;
  redraw(find("#languages"), null, () => otherLanguages(languageChanged));
  if ("status" in screen) {
    redraw(find("#panel"), "bench", () => benchParts);
    return showBench(screen);
  }
  redraw(find("#panel"), screen, () => {
    problem.textContent = screen.screen === "door" ? screen.problem : "";
    if (screen.screen === "door") return screen.question ? areYou(screen) : door();
    if (screen.screen === "choose") return choose(screen);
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

/** @param {Door} screen */
function areYou({ question, note, answer }) {
  return [
    make("h1", {}, question),
    button({ class: "primary", "data-action": "sure" }, confirmLink, answer || word("sure")),
    make("p", { class: "note" }, note || word("ownCode")),
  ];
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
    const sit = () => ask({ act: "sit", name: person.name, known: person.known });
    return button({ class: "person" }, sit, portrait(person), make("bdi", {}, person.name));
  });
  const portraits = screen.portraits.map((face, number) => {
    const label = `${word("portrait")} ${number + 1}`;
    const radio = make("input", { type: "radio", name: "portrait", "aria-label": label });
    radio.checked = face === (chosenPortrait || screen.portrait);
    radio.addEventListener("change", () => {
      chosenPortrait = face;
    });
    return make("label", {}, radio, portrait({ portrait: face, colour: "gold" }));
  });
  // Once it has been asked whether it is one of these people, the form means that it is not.
  const unsure = Boolean(screen.typed);
  const sit = () => {
    return ask({ act: "sit", name: name.value, portrait: chosenPortrait, new: unsure });
  };
  return [
    make("h1", {}, word(unsure ? "which" : "choose")),
    people.length > 0 && make("div", { class: "people" }, ...people),
    people.length > 0 && make("h2", { class: "rule" }, word(unsure ? "noneOfThese" : "newcomer")),
    form(
      word("sit"),
      sit,
      make("label", {}, word("name"), name),
      make(
        "div",
        { class: "faces", role: "radiogroup", "aria-label": word("portrait") },
        ...portraits,
      ),
    ),
    screen.here.length > 0 && make("h2", { class: "rule" }, word("here")),
    screen.here.length > 0 &&
      make("p", { class: "note" }, screen.here.map((p) => p.name).join(", ")),
  ];
}
