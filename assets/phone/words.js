// The page's words, which come from the game's catalogues in this device's own language.

import { keep, recall } from "./memory.js";

export const speech = {
  language: "en",
  guardSeconds: 0,
  /** @type {Record<string, string>} */ words: {},
  /** @type {Record<string, string>} As a screen reader says each. */ cards: {},
  /** @type {Record<string, string>} */ languages: {},
};

/** @param {string} key */
export const word = (key) => speech.words[key] ?? "";

/** The language chosen here before, or else the first of the browser's that the game has. */
export async function speakAsUsual() {
  await load("en");
  const liked = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const language = liked.find((code) => code in speech.languages);
  if (language && language !== "en") await load(language);
}

/** @param {string} language */
export async function speak(language) {
  await load(language);
  keep("language", language);
}

/** Take the language that was chosen for this phone's owner, once, so that their own choice
 * afterwards stands. @param {string} language @returns {Promise<boolean>} Whether it changed. */
export async function takeGiven(language) {
  if (language === recall("given language")) return false;
  const changes = language in speech.languages && language !== speech.language;
  if (changes) await speak(language);
  keep("given language", language);
  return changes;
}

/** @param {string} language */
async function load(language) {
  Object.assign(speech, await (await fetch(`/words/${language}`)).json(), { language });
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.getAttribute("data-label") ?? ""));
  }
}
