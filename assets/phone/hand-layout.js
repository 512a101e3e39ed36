// Where the cards of a hand go. Every rank and suit stays in sight, whichever cards are raised.

/** @typedef {string[][]} Groups */
/** @typedef {{x: number, y: number, across: number, down: number}} Spot */

// These are in card widths.
const TALL = 1.4;
/** How far a selected card rises. */
const LIFT = 0.18;
/** Where groups have to overlap, every second one is this much higher. */
const STAGGER = 0.06;
/** The corner that holds the rank and the suit, in each print. */
const INDEX = { usual: { across: 0.29, down: 0.56 }, large: { across: 0.35, down: 0.88 } };
/** The bottom row may run off the edge, as long as this much of it shows. */
const LEAST_SHOWN = 0.9;
const LOOSEST = 0.66;
const LOOSEST_IN_GROUPS = 0.42;
/** The least space between groups, as a share of the step between cards. */
const GAP = 0.55;
// These are in pixels.
export const THUMB = 42;
const WIDEST = 140;

/**
 * The width of a card, and for each its place and the part of it that nothing can cover.
 * @param {Groups} groups @param {number} width @param {number} height @param {boolean} large
 */
export function layOut(groups, width, height, large) {
  const index = large ? INDEX.large : INDEX.usual;
  const cards = groups.flatMap((names, group) => names.map((card) => ({ card, group })));
  const stagger = groups.length > 1 ? STAGGER : 0;
  const rowHeight = index.down + LIFT + stagger;
  const sizeIn = (/** @type {number} */ rows) =>
    Math.min(WIDEST, width / 3.7, height / (LIFT + stagger + (rows - 1) * rowHeight + LEAST_SHOWN));
  // A long hand takes two rows if there is room. Its cards keep their size as it shrinks to one.
  const roomForTwo = width < 3.2 * height;
  let size = sizeIn(roomForTwo ? 2 : 1);
  const split = roomForTwo && cards.length > 2 && size + (cards.length - 1) * THUMB > width;
  const half = Math.floor(cards.length / 2);
  const at = [half, half + 1, half - 1].find((n) => cards[n]?.group > cards[n - 1]?.group) ?? half;
  const rows = (split ? [cards.slice(0, at), cards.slice(at)] : [cards]).filter((r) => r.length);
  const gapsIn = rows.map((row) => row[row.length - 1].group - row[0].group);
  const steps = Math.max(0, ...rows.map((row, n) => row.length - 1 + gapsIn[n] * GAP));
  size = Math.min(size, width / (1 + steps * index.across));
  const loosest = groups.length > 1 ? LOOSEST_IN_GROUPS : LOOSEST;
  const step = Math.min(size * loosest, (width - size) / (steps || 1));
  const above = LIFT + stagger + (rows.length - 1) * rowHeight;
  const shown = Math.min(TALL + 0.08, height / size - above);

  /** @type {Map<string, Spot>} */
  const spots = new Map();
  rows.forEach((row, number) => {
    const spare = width - size - (row.length - 1) * step;
    const gap = Math.min(size * 1.08 - step, spare / (gapsIn[number] || 1));
    const covered = number < rows.length - 1;
    let x = (spare - gap * gapsIn[number]) / 2;
    row.forEach(({ card, group }, n) => {
      const stride = row[n + 1]?.group === group ? step : step + gap;
      const raised = gap + step < size ? (group % 2) * stagger : 0;
      spots.set(card, {
        x,
        y: height - size * (shown + raised + (covered ? rowHeight : 0)),
        across: n + 1 < row.length ? Math.min(size, stride) : size,
        down: size * (covered ? index.down : Math.min(TALL, shown)),
      });
      x += stride;
    });
  });
  return { size, lift: size * LIFT, spots };
}
