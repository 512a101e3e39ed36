// Shows whichever screen the table sends.

/** @import { Screen } from "./types.js" */
import { showEntry } from "./entry.js";
import { askAgain, listen } from "./link.js";
import { isOn } from "./memory.js";
import { find } from "./pieces.js";
import { leaveTable, setConnected, showTable } from "./table.js";
import { speakAsUsual, word } from "./words.js";

/** @param {Screen} screen */
function show(screen) {
  document.documentElement.classList.toggle("large", isOn("large"));
  document.body.dataset.screen = screen.screen;
  find("#table").hidden = screen.screen !== "table";
  find("#entry").hidden = screen.screen === "table";
  if (screen.screen === "table") return showTable(screen);
  leaveTable();
  showEntry(screen, askAgain);
}

/** @param {string} trouble */
function warn(trouble) {
  const notice = find("#trouble");
  if (notice.textContent !== word(trouble)) notice.textContent = word(trouble);
  setConnected(!trouble);
}

async function start() {
  try {
    await speakAsUsual();
  } catch {
    setTimeout(start, 1000);
    return;
  }
  show({ screen: "connecting" });
  listen(show, warn);
}

document.addEventListener("visibilitychange", () => document.hidden || askAgain());
window.addEventListener("online", askAgain);
window.addEventListener("pageshow", askAgain);
window.addEventListener("hashchange", () => location.reload());
start();
