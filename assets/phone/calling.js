// Calling someone whose turn it is: a sound, a buzz where the phone has one, and the tab's title.

import { isOn } from "./memory.js";
import { word } from "./words.js";

const TITLE = document.title;
/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer | undefined} */
let chime;
let calling = false;

// A browser lets a page make sound only once it has been touched, and again after it has slept.
document.addEventListener("click", async () => {
  if (!isOn("sound") || !window.AudioContext) return;
  // An iPhone's silent switch mutes every other kind of session.
  if ("audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "playback" });
  speaker ??= new AudioContext();
  try {
    if (speaker.state !== "running") await speaker.resume();
    chime ??= await speaker.decodeAudioData(
      await (await fetch("/sounds/turn-1.flac")).arrayBuffer(),
    );
  } catch {
    // The next touch tries again, and until then the page lights up in silence.
  }
});

/** @param {boolean} wanted */
export function call(wanted) {
  document.title = wanted ? `${word("yourTurn")} · ${TITLE}` : TITLE;
  document.body.classList.toggle("called", wanted);
  if (wanted && !calling) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
    if (speaker?.state === "running" && chime && isOn("sound")) {
      const source = new AudioBufferSourceNode(speaker, { buffer: chime });
      source.connect(speaker.destination);
      source.start();
    }
  }
  calling = wanted;
}
