// The cards in the hand: laid out to fit, tapped to select, and dragged to arrange.

import { faceOf, make } from "./pieces.js";

/** @typedef {string[][]} Groups */
/** @typedef {{x: number, y: number, across: number, down: number}} Spot */

// In card widths.
const TALL = 1.4;
const LIFT = 0.22;
const SECOND_ROW = 0.82;
const TIGHTEST = 0.3;
const LOOSEST = 0.66;
const GROUPED = 0.42;
const STAGGER = 0.07;
const GAP = 0.55; // the least between groups, in steps
// In pixels.
const THUMB = 42;
const WIDEST = 150;
const SLOP = 10;

/**
 * Where each card goes, and how much of it shows. Upright, a long hand takes two rows.
 * @param {Groups} groups @param {number} width @param {number} height
 */
function layOut(groups, width, height) {
  const cards = groups.flatMap((cardsOfGroup, group) =>
    cardsOfGroup.map((card) => ({ card, group })),
  );
  const upright = width < 3 * height;
  let size = Math.min(WIDEST, height / (TALL + LIFT + (upright ? SECOND_ROW : 0)));
  const split = upright && cards.length > 2 && size + (cards.length - 1) * THUMB > width;
  const half = Math.floor(cards.length / 2);
  const at = [half, half + 1, half - 1].find((n) => cards[n]?.group > cards[n - 1]?.group) ?? half;
  const rows = (split ? [cards.slice(0, at), cards.slice(at)] : [cards]).filter(
    (row) => row.length,
  );
  const gapsIn = rows.map((row) => row[row.length - 1].group - row[0].group);
  const steps = Math.max(0, ...rows.map((row, n) => row.length - 1 + gapsIn[n] * GAP));
  size = Math.min(size, width / (1 + steps * TIGHTEST));
  const loosest = groups.length > 1 ? GROUPED : LOOSEST;
  const step = Math.min(size * loosest, (width - size) / (steps || 1));
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  rows.forEach((row, number) => {
    const spare = width - size - (row.length - 1) * step;
    const gap = Math.min(size * 1.08 - step, spare / (gapsIn[number] || 1));
    const covered = number < rows.length - 1;
    let x = (spare - gap * gapsIn[number]) / 2;
    row.forEach(({ card, group }, n) => {
      const stride = row[n + 1]?.group === group ? step : step + gap;
      // Where groups have to overlap, a step up or down still tells them apart.
      const raised = gap + step < size ? (group % 2) * STAGGER : 0;
      spots.set(card, {
        x,
        y: height - size * (TALL + raised + (covered ? SECOND_ROW : 0)),
        across: n + 1 < row.length ? Math.min(size, stride) : size,
        down: size * (covered ? SECOND_ROW - STAGGER : TALL),
      });
      x += stride;
    });
  });
  return { size, spots };
}

/** @param {Groups} groups @param {string[]} cards */
const without = (groups, cards) =>
  groups.map((group) => group.filter((c) => !cards.includes(c))).filter((group) => group.length);

/** @param {Groups} rest @param {string[]} cards @param {string} neighbour @param {boolean} after */
const beside = (rest, cards, neighbour, after) =>
  rest.map((group) =>
    group.flatMap((c) => (c !== neighbour ? [c] : after ? [c, ...cards] : [...cards, c])),
  );

export class Hand {
  /** @param {HTMLElement} node @param {() => void} selecting @param {(groups: Groups) => void} arranged */
  constructor(node, selecting, arranged) {
    this.node = node;
    this.selecting = selecting;
    this.arranged = arranged;
    /** @type {Groups} */
    this.groups = [];
    /** @type {Set<string>} */
    this.selected = new Set();
    /** @type {Map<string, HTMLButtonElement>} */
    this.buttons = new Map();
    /** @type {{card: string, id: number, x: number, y: number, cards: string[], groups: Groups} | null} */
    this.grip = null;
    this.dragged = false;
    new ResizeObserver(() => this.place(this.groups)).observe(node);
    node.addEventListener("pointermove", (event) => this.drag(event));
    node.addEventListener("pointerup", (event) => this.drop(event));
    node.addEventListener("pointercancel", () => this.letGo());
    node.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** From left to right. */
  get selection() {
    return this.groups.flat().filter((card) => this.selected.has(card));
  }

  /**
   * @param {Groups} groups @param {Record<string, string>} spoken
   * @param {string[]} dimmed @param {string[]} marked
   */
  show(groups, spoken, dimmed, marked) {
    const cards = groups.flat();
    for (const [card, button] of this.buttons) {
      if (cards.includes(card)) continue;
      button.remove();
      this.buttons.delete(card);
      this.selected.delete(card);
    }
    cards.forEach((card, number) => {
      const button = this.buttons.get(card) ?? this.add(card, number);
      const face = button.querySelector("img");
      if (face?.getAttribute("src") !== faceOf(card)) face?.setAttribute("src", faceOf(card));
      button.setAttribute("aria-label", spoken[card]);
      button.classList.toggle("dimmed", dimmed.includes(card));
      button.classList.toggle("marked", marked.includes(card));
    });
    const same = JSON.stringify(groups) === JSON.stringify(this.groups);
    if (!(same && this.grip)) this.hold(groups);
  }

  /** @param {string[]} cards */
  select(cards) {
    this.selected = new Set(cards);
    for (const [card, button] of this.buttons) {
      button.setAttribute("aria-pressed", `${this.selected.has(card)}`);
    }
  }

  /** Put the selected cards together, apart from the rest. */
  group() {
    const cards = this.selection;
    this.select([]);
    this.rearrange([...without(this.groups, cards), cards]);
  }

  /** @param {string} card @param {number} number */
  add(card, number) {
    const face = make("img", { alt: "", draggable: "false" });
    const button = make(
      "button",
      { type: "button", "data-card": card, "aria-pressed": "false" },
      face,
    );
    button.style.setProperty("--number", `${number}`);
    button.addEventListener("animationend", () => button.classList.add("dealt"));
    button.addEventListener("click", (event) => {
      if (!(this.dragged && event.detail)) this.toggle(card);
    });
    button.addEventListener("pointerdown", (event) => {
      if (this.grip?.cards.length || event.button) return;
      const { pointerId: id, clientX: x, clientY: y } = event;
      this.grip = { card, id, x, y, cards: [], groups: this.groups };
      this.dragged = false;
    });
    button.addEventListener("keydown", (event) => this.key(card, event));
    this.buttons.set(card, button);
    return button;
  }

  /** @param {string} card */
  toggle(card) {
    const others = this.selection.filter((other) => other !== card);
    this.select(this.selected.has(card) ? others : [...others, card]);
    this.selecting();
  }

  /** @param {string} card @param {KeyboardEvent} event */
  key(card, event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const cards = this.groups.flat();
    const neighbour = step && cards[cards.indexOf(card) + step];
    if (!neighbour) return;
    event.preventDefault();
    if (event.shiftKey)
      this.rearrange(beside(without(this.groups, [card]), [card], neighbour, step > 0));
    else this.buttons.get(neighbour)?.focus();
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const grip = this.grip;
    if (!grip || grip.id !== event.pointerId || !event.buttons) return;
    if (!grip.cards.length) {
      if (Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < SLOP) return;
      grip.cards = this.selected.has(grip.card) ? this.selection : [grip.card];
      this.dragged = true;
      this.node.setPointerCapture(grip.id);
    }
    const box = this.node.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const rest = without(this.groups, grip.cards);
    let nearest = Infinity;
    grip.groups = [...rest, grip.cards];
    for (const [card, spot] of y < 0 ? [] : layOut(rest, box.width, box.height).spots) {
      const middle = spot.x + Math.min(spot.across, THUMB) / 2;
      const distance = Math.abs(x - middle) + 100 * Math.max(0, spot.y - y, y - spot.y - spot.down);
      if (distance >= nearest) continue;
      nearest = distance;
      grip.groups = beside(rest, grip.cards, card, x > middle);
    }
    this.node.dataset.dragging = y < 0 ? "apart" : "among";
    const size = this.place(grip.groups);
    grip.cards.forEach((card, number) => {
      const button = this.buttons.get(card);
      const left = x + (number - grip.cards.indexOf(grip.card) - 1) * size * TIGHTEST;
      button?.classList.add("carried");
      button?.style.setProperty("transform", `translate(${left}px, ${y - size * 0.7}px)`);
      button?.style.setProperty("z-index", `${50 + number}`);
    });
  }

  /** @param {PointerEvent} event */
  drop(event) {
    const grip = this.grip;
    if (!grip || grip.id !== event.pointerId) return;
    this.grip = null;
    if (!grip.cards.length) return;
    if (Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < 2 * SLOP) {
      this.letGo(); // It was a tap, with a thumb that rolled.
      this.toggle(grip.card);
    } else {
      this.rearrange(grip.groups);
    }
  }

  letGo() {
    this.hold(this.groups);
  }

  /** @param {Groups} groups */
  rearrange(groups) {
    this.hold(groups);
    this.arranged(groups);
  }

  /** The page's own order follows the hand's, for the keyboard and for a screen reader.
   * @param {Groups} groups */
  hold(groups) {
    this.groups = groups;
    this.grip = null;
    delete this.node.dataset.dragging;
    const focused = document.activeElement;
    const wanted = groups.flat().flatMap((card) => this.buttons.get(card) ?? []);
    const now = this.node.querySelectorAll("button");
    if (wanted.some((button, number) => button !== now[number])) {
      if (!now.length) this.place(groups);
      this.node.append(...wanted);
      if (focused instanceof HTMLElement && this.node.contains(focused)) focused.focus();
    }
    for (const button of wanted) button.classList.remove("carried");
    this.place(groups);
  }

  /** A button covers only the part of its card that shows, so a tap never misses.
   * @param {Groups} groups */
  place(groups) {
    const { size, spots } = layOut(groups, this.node.clientWidth, this.node.clientHeight);
    this.node.style.setProperty("--card", `${size}px`);
    [...spots].forEach(([card, { x, y, across, down }], number) => {
      const style = {
        transform: `translate(${x}px, ${y}px)`,
        width: `${across}px`,
        height: `${down}px`,
      };
      Object.assign(this.buttons.get(card)?.style ?? {}, style, { zIndex: number + 1 });
    });
    return size;
  }
}
