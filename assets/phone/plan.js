// A hint's plan: a strip of groups under the message, and a sheet that spells it out.

/** @import { Contents } from "./sheet.js" */
/** @import { Table } from "./types.js" */
import { cardRow, find, make, redraw } from "./pieces.js";
import { sentence } from "./text.js";
import { word } from "./words.js";

/** @param {Table} table */
export function showPlan({ plan }) {
  const strip = find("#plan");
  strip.hidden = !plan;
  strip.classList.toggle("bare", !plan?.steps.length);
  redraw(strip, plan, () => {
    if (!plan) return [];
    const steps = plan.steps.map(({ cards, role, label }) =>
      make("span", { "data-role": role }, cardRow(cards, true), make("span", {}, label)),
    );
    return [
      make("span", { class: "title" }, word("whyAndPlan")),
      make("span", { class: "steps" }, ...steps),
      plan.risk && make("span", { class: "risk" }, plan.risk),
    ];
  });
}

/** @param {Table} table @returns {Contents | null} */
export function planSheet({ plan }) {
  if (!plan) return null;
  const rows = () =>
    plan.steps.map(({ cards, text }) =>
      make("li", {}, make("div", { class: "who" }, sentence(text)), cardRow(cards, true)),
    );
  const body = () => [
    make("p", {}, sentence(plan.reason)),
    plan.risk && make("p", { class: "risk" }, sentence(plan.risk)),
    plan.steps.length > 0 && make("h3", { class: "rule" }, plan.title),
    make("ol", { class: "trick plan" }, ...rows()),
  ];
  return { page: "plan", title: plan.move, facts: plan, body };
}
