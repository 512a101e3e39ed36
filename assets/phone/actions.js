// The table's actions as buttons. Each button is kept for as long as its action is on show, so
// that a press in progress and the keyboard's focus survive a new screen.

/** @import { Action } from "./types.js" */
import { allow } from "./guard.js";
import { button, icon, make, redraw } from "./pieces.js";

/** @typedef {{press: (name: string) => void, at: string, connected: boolean, busy: boolean}} Seat */

const PICTURED = ["sort", "deselect", "hint", "result"];

/** @param {Element} holder @param {Action[]} actions @param {Seat} seat */
export function showActions(holder, actions, seat) {
  const before = Array.from(holder.querySelectorAll("button"));
  const nodes = actions.map((action) => {
    const { name, label, enabled, irreversible } = action;
    const node =
      before.find((each) => each.dataset.action === name) ??
      button({ "data-action": name }, () => seat.press(name));
    // WebKit loses a press if the text under it is replaced, even by the same text.
    redraw(node, label, () => [PICTURED.includes(name) && icon(name), make("span", {}, label)]);
    node.classList.toggle("primary", action.primary);
    node.title = action.note;
    if (action.on !== null) node.setAttribute("aria-pressed", `${action.on}`);
    const allowed = enabled && seat.connected && !(irreversible && seat.busy);
    return allow(node, allowed, enabled && irreversible ? `${label} ${seat.at}` : "");
  });
  for (const node of before) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, number) => {
    if (holder.children[number] !== node)
      holder.insertBefore(node, holder.children[number] ?? null);
  });
}
