// Playing a hand. The table says which buttons there are and judges every selection.

/** @import { Button, Message, Table } from "./types.js" */
import { showBoard } from "./board.js";
import { call } from "./calling.js";
import { Hand } from "./hand.js";
import { send } from "./link.js";
import { button, find, make, namesIn, redraw, sentence } from "./pieces.js";
import { choiceFor, closeSheet, menu, openSheet, reactions, result, showSheet } from "./sheets.js";
import { word } from "./words.js";

const RESULT_DELAY = 1700;
const DOUBLE_TAP = 450;
const SETTLING = 1500;

const [play, pass, hint, sort] = ["play", "pass", "hint", "sort"].map(
  (name) => /** @type {HTMLButtonElement} */ (find(`[data-action=${name}]`)),
);
const hand = new Hand(find("#hand"), selecting, arranged);
/** @type {Table | null} */
let table = null;
/** @type {Message | null} About the selection, in place of the table's message. */
let note = null;
/** @type {{groups: string[], until: number} | null} An arrangement that is on its way. */
let arranging = null;
let connected = true;
// The positions in which a move is on its way, and in which the chop window was let go.
let sending = "";
let declined = "";
let last = false;
let hintsShown = 0;
let wantsHint = false;
let notes = 0;

/** @param {Table} next */
export function showTable(next) {
  const before = table;
  table = next;
  find("#table").dataset.at = next.at;
  if (next.deal !== before?.deal) {
    hand.show([], {}, [], []);
    [last, arranging] = [false, null];
  }
  if (next.at !== before?.at) [note, sending, hintsShown, wantsHint] = [null, "", 0, false];
  if (arranging && !stillArranging(arranging, next.hand)) arranging = null;
  const groups = (arranging?.groups ?? next.hand).map(namesIn);
  hand.show(groups, next.spoken, namesIn(next.dimmed), namesIn(next.marked));
  showBoard(next, before);
  if (wantsHint && next.hints.length) nextHint();
  else if (next.at !== before?.at || next.buttons.play.enabled !== before.buttons.play.enabled)
    nameSelection();
  if (next.result && !before?.result) {
    setTimeout(() => table?.result && open(result), before ? RESULT_DELAY : 0);
  }
  call(next.calling);
  render();
}

export function leaveTable() {
  table = null;
  hand.show([], {}, [], []);
  closeSheet();
  call(false);
}

/** @param {boolean} now */
export function setConnected(now) {
  connected = now;
  if (!now) sending = "";
  render();
}

/** @param {{groups: string[], until: number}} wanted @param {string[]} held */
function stillArranging({ groups, until }, held) {
  const cards = (/** @type {string[]} */ list) => list.flatMap(namesIn).sort().join();
  return (
    performance.now() < until && groups.join() !== held.join() && cards(groups) === cards(held)
  );
}

function render() {
  if (!table) return;
  const { buttons, chop_window: seconds } = table;
  const idle = connected && !sending;
  const selected = hand.selection.length;
  for (const [node, offer] of /** @type {const} */ ([
    [play, buttons.play],
    [pass, buttons.pass],
  ])) {
    // WebKit loses a press if the text under it is replaced, even by the same text.
    redraw(node, offer.label, () => [offer.label]);
    node.disabled = !(idle && offer.enabled);
  }
  const ready = selected ? note?.tone === "good" || note?.tone === "turn" : Boolean(buttons.chop);
  play.classList.toggle("primary", ready);
  pass.classList.toggle("primary", Boolean(buttons.pass.primary));
  hint.hidden = !buttons.hint;
  hint.disabled = !(connected && buttons.hint?.enabled);
  redraw(find("[data-action=hint] span"), buttons.hint?.label, () => [buttons.hint?.label]);
  sort.disabled = !(connected && table.hand.length);

  const { text, detail, tone } = note ?? table.message;
  const message = find("#message");
  message.dataset.tone = tone;
  redraw(message, [text, detail], () => [
    text && make("strong", {}, sentence(text)),
    detail && make("small", {}, sentence(detail)),
  ]);
  redraw(find("#chop-window"), [seconds, table.at], () => [seconds > 0 && make("i")]);
  find("#chop-window").style.setProperty("--seconds", `${seconds}s`);

  const offers = buttons.extras.filter(
    (offer) => offer.act !== "decline" || declined !== table?.at,
  );
  const state = [offers, buttons.declare, last, Math.min(selected, 2), Boolean(table.result)];
  redraw(find("#extras"), state, () => extras(offers));
  find("#moves").hidden = buttons.answers.length > 0;
  find("#answers").hidden = !buttons.answers.length;
  redraw(find("#answers"), buttons.answers, () => buttons.answers.map(offering).map(guarded));
  showSheet(table, offering);
}

/** @param {Button[]} offers */
function extras(offers) {
  const before = Array.from(find("#extras").children, (node) => node.textContent);
  /** @param {string} name @param {() => void} press */
  const chip = (name, press, more = {}) =>
    button({ "data-action": name, ...more }, () => [press(), render()], word(name));
  const declare = () => {
    last = !last;
  };
  const selected = hand.selection.length;
  return [
    table?.result && chip("result", () => open(result)),
    table?.buttons.declare && chip("last", declare, { "aria-pressed": `${last}` }),
    ...offers.map((offer) =>
      before.includes(offer.label) ? offering(offer) : guarded(offering(offer)),
    ),
    selected > 1 && chip("group", () => [hand.group(), nameSelection()]),
    selected > 0 && chip("deselect", () => [hand.select([]), nameSelection()]),
  ];
}

/** @param {Button} offer */
function offering(offer) {
  const attributes = {
    "data-action": offer.name ?? offer.act,
    class: offer.primary ? "primary" : "",
  };
  const press = () => {
    closeSheet();
    if (offer.choice) open(choiceFor(offer.act));
    else move({ act: offer.act, target: offer.target });
  };
  return button(attributes, press, offer.label);
}

/** A button that appears where another was must not get a tap that was meant for that one.
 * @param {HTMLButtonElement} node */
function guarded(node) {
  node.disabled = true;
  setTimeout(() => node.removeAttribute("disabled"), DOUBLE_TAP);
  return node;
}

/** @param {import("./sheets.js").Sheet} sheet */
function open(sheet) {
  openSheet(sheet);
  render();
}

/** @param {Message | null} message */
function tell(message) {
  note = message;
  notes++;
  render();
}

/** Play and Pass stay off until the table has moved on, or has refused.
 * @param {{act: string} & Record<string, unknown>} intent */
async function move(intent, awaitsTable = false) {
  if (!table || sending) return false;
  const at = table.at;
  sending = at;
  if (intent.act === "decline" && table.chop_window) declined = at;
  render();
  const reply = await send({ ...intent, at });
  const made = !(reply.text || reply.stale);
  const release = () => {
    if (sending === at) sending = "";
    render();
  };
  if (made && awaitsTable) setTimeout(release, SETTLING);
  else release();
  if (!made) {
    tell({ text: word("late"), tone: "bad", ...reply });
    find("#message").animate({ translate: ["0", "-6px", "6px", "-4px", "0"] }, 260);
  }
  return made;
}

async function nameSelection() {
  const cards = hand.selection.join(" ");
  if (!cards) return tell(null);
  const asked = ++notes;
  const { text, ...rest } = await send({ act: "name", cards });
  if (asked === notes && text) tell({ text, ...rest });
}

/** Whoever reaches for a bomb is given time to pick it out. */
function selecting() {
  if (table?.buttons.chop && table.chop_window) send({ act: "step-in", at: table.at });
  nameSelection();
  render();
}

/** @param {string[][]} groups */
function arranged(groups) {
  const named = groups.map((group) => group.join(" "));
  arranging = { groups: named, until: performance.now() + SETTLING };
  send({ act: "arrange", groups: named.join(" | ") });
}

function nextHint() {
  if (!table) return;
  const chosen = table.hints[hintsShown++ % table.hints.length];
  [wantsHint, last] = [false, chosen.last];
  hand.select(namesIn(chosen.cards));
  tell(chosen);
}

play.addEventListener("click", async () => {
  if (table?.buttons.chop && !hand.selection.length) {
    hand.select(namesIn(table.buttons.chop));
    selecting();
  } else if (await move({ act: "play", cards: hand.selection.join(" "), last }, true)) {
    last = false;
    render();
  }
});

pass.addEventListener("click", () => {
  const act = table?.buttons.pass.act ?? "";
  hand.select([]);
  tell(null);
  move({ act }, act === "pass");
});

hint.addEventListener("click", () => {
  if (table?.hints.length) return nextHint();
  wantsHint = true;
  tell({ text: word("thinking"), tone: "quiet" });
  send({ act: "hint", at: table?.at });
});

sort.addEventListener("click", async () => {
  arranging = null;
  const asked = ++notes;
  const { text } = await send({ act: "sort" });
  if (asked !== notes || !text) return;
  tell({ text });
  setTimeout(() => asked + 1 === notes && nameSelection(), SETTLING);
});

find("#open-menu").addEventListener("click", () => open(menu));
find("#open-reactions").addEventListener("click", () => open(reactions));
