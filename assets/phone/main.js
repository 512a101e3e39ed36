// Shows whichever screen the table sends.

/** @import { Screen } from "./types.js" */
import { keepAwake } from "./awake.js";
import { showEntry } from "./entry.js";
import { loadGuide } from "./guide.js";
import { askAgain, listen } from "./link.js";
import { isOn, usually } from "./memory.js";
import { find } from "./pieces.js";
import { noteEntry, usePad } from "./score-pad.js";
import { closeSheet, refreshSheet } from "./sheet.js";
import { leaveTable, setConnected, showTable } from "./table.js";
import { speakAsUsual, takeGiven, word } from "./words.js";

/** Media queries cannot tell how large the text is, so the style sheets use these classes. */
function measure() {
  const root = document.documentElement;
  root.classList.toggle("large", isOn("large"));
  const lines = innerHeight / Number.parseFloat(getComputedStyle(root).fontSize);
  const sideways = innerWidth > innerHeight;
  root.classList.toggle("sideways", sideways);
  root.classList.toggle("tight", lines < (sideways ? 20 : 37));
}

/** @param {Screen} screen */
function show(screen) {
  usually.large = "large" in screen && Boolean(screen.large);
  if ("language" in screen) {
    // If the words cannot be fetched, the next screen tries again.
    takeGiven(screen.language ?? "").then(
      (changed) => changed && askAgain(),
      () => {},
    );
  }
  keepAwake(screen.screen === "table" || ("ended" in screen && !screen.ended));
  measure();
  if (document.body.dataset.screen !== screen.screen) scrollTo(0, 0);
  document.body.dataset.screen = screen.screen;
  find("#table").hidden = screen.screen !== "table";
  find("#entry").hidden = screen.screen === "table";
  if ("code" in screen) loadGuide(screen.code);
  if (screen.screen !== "table") leaveTable();
  if ("code" in screen) noteEntry("pad" in screen ? screen.pad : null);
  usePad("pad" in screen ? screen.pad : null, "scoring" in screen && screen.scoring);
  if (screen.screen === "table") return showTable(screen);
  showEntry(screen, askAgain);
  refreshSheet();
}

/** @param {string} trouble */
function warn(trouble) {
  const notice = find("#trouble");
  if (notice.textContent !== word(trouble)) {
    notice.textContent = word(trouble);
    if (trouble === "closed" || trouble === "elsewhere") {
      // A sheet would cover the notice. The pad opens again with the next screen.
      usePad(null, false);
      closeSheet();
    }
  }
  if (trouble === "closed") keepAwake(false);
  setConnected(!trouble);
}

async function start() {
  document.body.dataset.screen = "connecting";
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
find("#trouble").addEventListener("click", askAgain);
window.addEventListener("resize", measure);
window.addEventListener("online", askAgain);
window.addEventListener("pageshow", askAgain);
window.addEventListener("hashchange", () => location.reload());
start();
