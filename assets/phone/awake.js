// Keeps the screen on, so that a phone that is waiting does not lock and miss its call.
//
// A page on plain HTTP may not ask for a wake lock, but a phone stays awake while a video plays.
// WebKit counts only one that is not muted, has a sound track and does not loop. This one is ten
// seconds of black and silence, and it is wound back by hand.

import { isOn } from "./memory.js";

const video = document.createElement("video");
video.setAttribute("playsinline", "");
video.addEventListener("timeupdate", () => {
  if (video.currentTime > 5) video.currentTime = 0;
});
let loading = false;
let wanted = false;

/** Safari plays a file only from a server that can send parts of it, or from memory. */
async function load() {
  loading = true;
  const kind = video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"') ? "mp4" : "webm";
  try {
    video.src = URL.createObjectURL(await (await fetch(`/awake.${kind}`)).blob());
  } catch {
    loading = false;
  }
}

/** @param {boolean} inTheGame Whether this phone has anything to wait for. */
export function keepAwake(inTheGame) {
  wanted = inTheGame && isOn("awake");
  if (!wanted) video.pause();
  else if (!loading) load();
}

// Only a touch may start it, and it stops whenever the page is put away.
document.addEventListener("click", () => {
  if (wanted && video.src && video.paused) video.play().catch(() => {});
});
video.addEventListener("playing", () => document.body.classList.add("awake"));
video.addEventListener("pause", () => document.body.classList.remove("awake"));
