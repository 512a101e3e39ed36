// The menu and the reactions.

/** @import { Seat } from "./actions.js" */
/** @import { Contents } from "./sheet.js" */
/** @import { Table } from "./types.js" */
import { showActions } from "./actions.js";
import { openGuide } from "./guide.js";
import { askAgain } from "./link.js";
import { isOn, keep } from "./memory.js";
import { button, icon, make, otherLanguages } from "./pieces.js";
import { bullets } from "./text.js";
import { word } from "./words.js";

/** @param {Table} table @param {Seat} seat @returns {Contents} */
export function menu(table, seat) {
  const story = table.news.map((item) => item.text).reverse();
  const actions = table.actions.filter((action) => action.slot === "menu" && action.enabled);
  const section = (/** @type {string} */ key) => make("h3", { class: "rule" }, word(key));
  const body = () => {
    const stack = make("div", { class: "stack" });
    showActions(
      stack,
      actions.map((action) => ({ ...action, label: action.note || action.label })),
      seat,
    );
    const rules = button(
      { class: "row", "data-action": "rules" },
      () => openGuide("rules"),
      icon("help"),
      `${word("rules")} · ${table.rules}`,
      icon("more"),
    );
    return [
      rules,
      stack,
      section("language"),
      make("div", { class: "stack" }, ...otherLanguages(askAgain)),
      toggle("sound"),
      toggle("awake"),
      toggle("large"),
      toggle("fourColour"),
      story.length > 0 && section("story"),
      bullets(story),
    ];
  };
  const title = [table.title, table.rating].filter(Boolean).join(" · ");
  return { page: "menu", title, facts: [actions, story], body };
}

/** @param {import("./memory.js").Preference} preference */
export function toggle(preference) {
  const box = make("input", { type: "checkbox", role: "switch", name: preference });
  box.checked = isOn(preference);
  box.addEventListener("change", () => {
    keep(preference, box.checked ? "on" : "off");
    askAgain();
  });
  return make("label", { class: "switch" }, word(preference), box);
}

/** @param {Table} table @param {Seat} seat @returns {Contents} */
export function reactions(table, { press }) {
  const offered = table.actions.filter((action) => action.slot === "reaction");
  const choice = (/** @type {(typeof offered)[number]} */ { name, label }) =>
    button({ "data-action": name }, () => press(name), icon(name.replace("react-", "")), label);
  const body = () => [make("div", { class: "reactions" }, ...offered.map(choice))];
  return { page: "reactions", title: word("react"), facts: offered, body };
}
