// The sheet that slides over the page, for the menu, the rules, the scores and the like.

/** @import { Child } from "./pieces.js" */
import { renewGuard } from "./guard.js";
import { find, redraw } from "./pieces.js";

/**
 * @typedef {object} Contents
 * @property {string} page The sheet scrolls back to its top when this changes.
 * @property {string} title
 * @property {unknown} facts The body is drawn again when these change.
 * @property {() => Child[]} body
 * @property {() => Child} [tabs]
 */
/** @typedef {() => Contents | null} Sheet It closes once it has nothing to show. */

const dialog = /** @type {HTMLDialogElement} */ (find("#sheet"));
/** @type {Sheet | null} */
let shown = null;
let page = "";

find("#close-sheet").addEventListener("click", closeSheet);
find("#sheet-call").addEventListener("click", closeSheet);
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  [shown, page] = [sheet, ""];
  if (!dialog.open) dialog.showModal();
  refreshSheet();
}

/** It closes a term's meaning too, which may be open on top of the sheet. */
export function closeSheet() {
  shown = null;
  for (const each of document.querySelectorAll("dialog")) closeDialog(each);
}

/** A second tap on whatever closed it must not reach a button underneath.
 * @param {HTMLDialogElement} node */
export function closeDialog(node) {
  if (!node.open) return;
  node.close();
  renewGuard();
}

export function refreshSheet() {
  if (!dialog.open) return;
  const contents = shown?.();
  if (!contents) return closeSheet();
  const body = find("#sheet-body");
  dialog.dataset.page = contents.page;
  find("#sheet-title").textContent = contents.title;
  const onTabs = find("#sheet-tabs").contains(document.activeElement);
  redraw(find("#sheet-tabs"), contents.page, () => [contents.tabs?.()]);
  redraw(body, [contents.page, contents.facts], contents.body);
  if (page === contents.page) return;
  page = contents.page;
  body.scrollTop = 0;
  if (onTabs && contents.tabs) find("#sheet-tabs [aria-pressed=true]").focus();
}
