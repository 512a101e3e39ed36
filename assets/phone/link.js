// The link to the table. Each answer is a whole screen, so a broken link needs no repair:
// the page only has to ask again.

/** @import { Reply, Screen } from "./types.js" */
import { keep, recall } from "./memory.js";
import { speech, word } from "./words.js";

/** @typedef {"" | "lost" | "closed" | "elsewhere"} Trouble */

const POLL_PATIENCE = 8000;
const SEND_PATIENCE = 3000;
const PAUSE = 1000;
const DOOR_PAUSE = 3000;

/** Added to the address of a page that was turned away. */
const REFUSED = "~";

const secret = location.hash.slice(1).replace(REFUSED, "");
// A link that a program was given is for one seat, and has a token of its own. Every other way in
// uses the phone's one token, so the phone is known again next time and cannot hold two seats.
const tokenKey = `token ${secret.includes(".") ? "" : secret}`;
const token = recall(tokenKey) || newToken();
let seen = "";
let interrupt = () => {};

/** The device makes its own token, so that a join whose answer is lost can simply be repeated. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  keep(tokenKey, made);
  return made;
}

/** @param {string} path @param {object} data @param {number} patience */
async function post(path, data, patience, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ ...data, language: speech.language }),
      signal: control.signal,
    });
    const body = response.status === 200 ? await response.json() : null;
    return { status: response.status, tag: response.headers.get("Screen-Tag") ?? "", body };
  } catch {
    return { status: 0, tag: "", body: null };
  } finally {
    clearTimeout(timer);
  }
}

/** A move names its position, so one that is sent twice is made once.
 * @template [Extra={}] @param {object} data @returns {Promise<Reply & Partial<Extra>>} */
export async function send(data) {
  for (let tries = 0; tries < 3; tries++) {
    const { body, status } = await post("/send", data, SEND_PATIENCE);
    if (body) return tries && body.stale ? { ...body, stale: false } : body;
    if (![0, 429, 503].includes(status)) break;
    await new Promise((resume) => setTimeout(resume, PAUSE / 3));
  }
  askAgain();
  return /** @type {Reply & Partial<Extra>} */ ({ text: word("unsent") });
}

/** Say yes to the question that a seat's link asks. */
export const confirmLink = () => send({ act: "join", secret, sure: true }).then(askAgain);

/** Start a new poll. A phone that has slept may never get an answer to its old one. */
export function askAgain() {
  seen = "";
  interrupt();
}

/** @param {number} [milliseconds] Without any, it waits until `askAgain` is called. */
function rest(milliseconds) {
  return new Promise((resume) => {
    interrupt = () => resume(null);
    if (milliseconds) setTimeout(resume, milliseconds);
  });
}

/** @param {(screen: Screen) => void} show @param {(trouble: Trouble) => void} warn */
export async function listen(show, warn) {
  let problem = "";
  let closed = false;
  let knocking = false;
  let evictions = 0;
  for (;;) {
    const control = new AbortController();
    let interrupted = false;
    interrupt = () => {
      interrupted = true;
      control.abort();
    };
    const { status, tag, body } = await post("/poll", { seen }, POLL_PATIENCE, control);
    if (interrupted) continue;
    // A 409 says that this device has polled since. Once may be this tab's own abandoned poll,
    // arriving late. Twice is another tab, and polling again would only evict that one in turn.
    evictions = status === 409 ? evictions + 1 : 0;
    if (evictions > 1) {
      warn("elsewhere");
      await rest();
    }
    if (evictions) continue;
    closed = status === 410 || (closed && status === 0);
    warn(closed ? "closed" : status === 0 ? "lost" : "");
    if (status === 0 || closed) knocking = false; // A restart forgets who was knocking.
    if (body) {
      [seen, problem, knocking] = [tag, word("turnedAway"), body.screen === "knocking"];
      keep("token ", token); // The bare address leads back here too.
      show(body);
    } else if (status === 403 && knocking) {
      // Joining again at once would wipe the answer before it could be read.
      [seen, problem, knocking] = ["", word("refused"), false];
      show({ screen: "door", problem, question: "", note: "" });
      // A browser does nothing with a link to the very address that it is showing.
      if (secret) history.replaceState(null, "", `#${secret}${REFUSED}`);
      await rest();
    } else if (status === 403) {
      seen = "";
      const joined = await post("/send", { act: "join", secret }, SEND_PATIENCE);
      const { text = "", question = "", note = "", answer = "" } = joined.body ?? {};
      if (!(text || question)) {
        if (!joined.body) await rest(PAUSE);
        continue;
      }
      show({ screen: "door", problem: problem || (secret && text), question, note, answer });
      await rest(DOOR_PAUSE); // The host may yet open the game that this phone belongs to.
    } else if (status !== 204) {
      seen = "";
      await rest(PAUSE);
    }
  }
}
