// Draws a seat's screen, and sends back what is tapped. The table decides everything else.

/** @import { Message, Table } from "./types.js" */
import { showActions } from "./actions.js";
import { showBoard } from "./board.js";
import { call } from "./calling.js";
import { dropGuard } from "./guard.js";
import { openGuide } from "./guide.js";
import { Hand } from "./hand.js";
import { menu, reactions } from "./menu.js";
import { find, make, namesIn, redraw } from "./pieces.js";
import { planSheet, showPlan } from "./plan.js";
import { tracker, trick } from "./played.js";
import { resultButton, scores, setShown, showResult } from "./results.js";
import { closeSheet, openSheet, refreshSheet } from "./sheet.js";
import { standingsSheet } from "./standings.js";
import { heard, isAhead, isPressing, sendTap } from "./taps.js";
import { sentence, useNames } from "./text.js";

/** How long the page's own complaint stays up, in milliseconds. */
const PROBLEM_TIME = 2500;

const hand = new Hand(find("#hand"), selected, arranged);
/** @type {Table | null} */
let table = null;
let connected = true;
/** Why the latest tap came to nothing. */
let problem = "";

/** @param {Table} next */
export function showTable(next) {
  const before = table;
  table = next;
  const picked = heard(next.tap);
  useNames(next.names);
  find("#table").dataset.at = next.at;
  if (next.deal !== before?.deal) hand.show([], [], []);
  // A question outranks whatever is open.
  if (next.question && next.question.title !== before?.question?.title) closeSheet();
  showBoard(next, before);
  showResult(next, before);
  call(next.calling);
  render();
  // Play may have changed to suit the cards. A question that came with this screen is still unseen.
  if (picked && next.at === before?.at) dropGuard(find("#moves"));
}

export function leaveTable() {
  if (!table) return;
  table = null;
  hand.show([], [], []);
  find("#news").replaceChildren();
  closeSheet();
  call(false);
}

/** @param {boolean} now */
export function setConnected(now) {
  if (connected === now) return;
  connected = now;
  render();
}

function render() {
  if (!table) return;
  showHand(table);
  showWords(table);
  showPlan(table);
  showButtons(table);
  refreshSheet();
}

/** @param {Table} screen */
function showHand({ hand: { groups, selected, dimmed, marked } }) {
  const held = groups.map(namesIn);
  const sorted = (/** @type {string[][]} */ all) => all.flat().sort().join();
  const own = isAhead() && sorted(held) === sorted(hand.groups);
  hand.show(own ? hand.groups : held, namesIn(dimmed), namesIn(marked));
  if (!own) hand.select(namesIn(selected));
}

/** @param {Table} screen */
function showWords({ message, question, prompt, plan, chop_seconds: seconds, at }) {
  // The message repeats the question unless it has something to add, such as a hint.
  const repeats = message.text === question?.title;
  /** @type {Message} */
  const told = problem ? { text: problem, tone: "bad" } : repeats ? { text: "" } : message;
  const detail = repeats ? message.detail : question?.text;
  find("#message").dataset.tone = told.tone;
  const hint = plan && told.text.endsWith(plan.reason) ? plan : null;
  write("#message", hint?.move ?? told.text, told.detail, hint?.reason);
  write("#prompt", prompt?.title, prompt?.words);
  write("#asked", question?.title, detail);
  find("#question").hidden = !question;
  find("#table").classList.toggle("asking", Boolean(question?.answers.length));
  redraw(find("#chop-window"), [seconds, at], () => [seconds > 0 && make("i")]);
  find("#chop-window").style.setProperty("--seconds", `${seconds}s`);
}

/** @param {string} selector @param {string} [text] @param {string} [detail]
 * @param {string} [why] What follows the text, where there is room for it. */
function write(selector, text, detail, why) {
  const reason = () => why && make("span", { class: "why" }, " ", sentence(why));
  redraw(find(selector), [text, detail, why], () => [
    text && make("strong", {}, sentence(text), reason()),
    detail && make("small", {}, sentence(detail)),
  ]);
}

/** @param {Table} screen */
function showButtons({ actions, question, plan, at, earlier, calling }) {
  const seat = { press, at, connected, busy: isPressing() };
  const named = (/** @type {string[]} */ ...names) =>
    names.flatMap((name) => actions.filter((action) => action.name === name));
  const inSlot = (/** @type {string} */ slot) => actions.filter((action) => action.slot === slot);
  const raised = hand.selection.length;
  // Until the new game wants this player, the last result keeps its room and its button.
  const stillReading = earlier && !calling;
  const waysOn = question ? [] : stillReading ? named("next") : inSlot("answer");
  const asked = Boolean(question?.answers.length);
  const main = named("pass", "play").map((a) => ({ ...a, enabled: a.enabled && !asked }));
  // Sort takes Deselect's place and would undo the player's groups, so it is guarded too.
  const sort = named("sort").map((action) => ({ ...action, irreversible: true }));
  const extras = inSlot("extra").filter(
    (action) => action.enabled && action.name !== "hint" && !waysOn.includes(action),
  );
  showActions(find("#answers"), question?.answers ?? [], seat);
  showActions(find("#moves"), main, seat);
  showActions(find("#ways-on"), waysOn, seat);
  find("#moves").hidden = waysOn.length > 0;
  showActions(
    find("#extras"),
    asked ? [] : [...extras, ...(raised > 1 && !plan ? named("group") : [])],
    seat,
  );
  const tools = [...(raised ? named("deselect") : sort), ...named("hint")];
  showActions(find("#tools"), [...resultButton(), ...tools], { ...seat, at: "", busy: false });
}

/** @param {string} name */
function press(name) {
  if (name === "result") return setShown();
  closeSheet();
  tap({ act: "press", name, at: table?.at });
}

function selected() {
  dropGuard(find("#moves"));
  tap({ act: "select" });
}

/** @param {string[][]} groups */
function arranged(groups) {
  tap({ act: "arrange", groups: groups.map((group) => group.join(" ")).join(" | ") });
}

/** @param {{act: string} & Record<string, unknown>} data */
function tap(data) {
  problem = "";
  sendTap({ ...data, cards: hand.selection.join(" ") }, (why) => {
    problem = why;
    render();
    setTimeout(() => {
      if (problem === why) problem = "";
      render();
    }, PROBLEM_TIME);
  });
  render();
}

/** @param {string} selector
 * @param {(screen: Table, seat: import("./actions.js").Seat) => import("./sheet.js").Contents | null} sheet */
function opens(selector, sheet) {
  const contents = () => table && sheet(table, { press, at: table.at, connected, busy: false });
  find(selector).addEventListener("click", () => openSheet(contents));
}

opens("#open-menu", menu);
opens("#open-reactions", reactions);
opens("#open-tracker", tracker);
opens("#pile", trick);
opens("#plan", planSheet);
opens("#open-scores", (screen) =>
  screen.evening ? standingsSheet(screen.evening) : scores(screen),
);
find("#open-guide").addEventListener("click", () => openGuide());
for (const selector of ["#close-result", "#result-call"])
  find(selector).addEventListener("click", () => {
    setShown(false);
    if (table?.earlier) press("next");
  });
