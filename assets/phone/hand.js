// The cards in the hand: tapped to select, and dragged to arrange.

/** @import { Groups } from "./hand-layout.js" */
import { layOut, THUMB } from "./hand-layout.js";
import { isOn } from "./memory.js";
import { faceOf, make } from "./pieces.js";
import { speech } from "./words.js";

/** A finger that moves this many pixels starts a drag. */
const SLOP = 10;
/** The step between cards that are being dragged, in card widths. */
const CARRIED = 0.3;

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
    /** Whether the next click only repeats a press that `drop` has dealt with. */
    this.pressed = false;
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

  /** @param {Groups} groups @param {string[]} dimmed @param {string[]} marked */
  show(groups, dimmed, marked) {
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
      button.setAttribute("aria-label", speech.cards[card]);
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
      if (!(this.pressed && event.detail)) this.toggle(card); // a keyboard or a screen reader
      this.pressed = false;
    });
    button.addEventListener("pointerdown", (event) => {
      if (this.grip?.cards.length || event.button) return;
      const { pointerId: id, clientX: x, clientY: y } = event;
      this.grip = { card, id, x, y, cards: [], groups: this.groups };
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
      this.node.setPointerCapture(grip.id);
    }
    const box = this.node.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const rest = without(this.groups, grip.cards);
    let nearest = Infinity;
    grip.groups = [...rest, grip.cards];
    for (const [card, spot] of y < 0 ? [] : this.layOut(rest).spots) {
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
      const left = x + (number - grip.cards.indexOf(grip.card) - 1) * size * CARRIED;
      button?.classList.add("carried");
      button?.style.setProperty("transform", `translate(${left}px, ${y - size * 0.7}px)`);
      button?.style.setProperty("z-index", `${50 + number}`);
    });
  }

  /** A tap counts here and not on `click`, which Android drops if the thumb rolls a little.
   * @param {PointerEvent} event */
  drop(event) {
    const grip = this.grip;
    if (!grip || grip.id !== event.pointerId) return;
    this.grip = null;
    this.pressed = true;
    if (Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < 2 * SLOP) {
      this.letGo();
      this.toggle(grip.card);
    } else if (grip.cards.length) {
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

  /** Keep the buttons in the hand's order, which is the order that a keyboard or reader follows.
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

  /** @param {Groups} groups */
  layOut(groups) {
    return layOut(groups, this.node.clientWidth, this.node.clientHeight, isOn("large"));
  }

  /** Each button is the part of its card that always shows. Its picture takes taps as well.
   * @param {Groups} groups */
  place(groups) {
    const { size, lift, spots } = this.layOut(groups);
    this.node.style.setProperty("--lift", `${lift}px`);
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
