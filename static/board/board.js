// A board: it draws the view that it is given, and reports taps, drags and keys. It decides nothing.
/** @import { Kind, Send } from "./view.js" */
import { Drawing } from "./drawing.js";
import { Gestures } from "./gestures.js";
import { reportForKey } from "./keys.js";

class Board {
  /** @type {Send | undefined} */
  send;
  #drawing;
  #gestures;
  #shown = "";

  /**
   * @param {HTMLElement} element
   * @param {Kind} kind
   */
  constructor(element, kind) {
    this.#drawing = new Drawing(element, kind);
    if (kind !== "picture") this.#gestures = new Gestures(element, kind, this.#drawing, (...intent) => this.send?.(...intent));
    if (kind === "game") document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {string} json A `View`. One string is much the cheapest thing for Python to pass. */
  show(json) {
    if (json === this.#shown) return;
    const view = JSON.parse(json);
    this.#shown = ""; // if drawing fails half way, no view is on show
    this.#gestures?.expect(view.position);
    this.#drawing.draw(view);
    this.#shown = json;
  }

  /**
   * @param {string} peg
   * @param {string} [repelledBy]
   */
  shake(peg, repelledBy) {
    this.#drawing.shake(peg, repelledBy);
  }

  cancelGesture() {
    return this.#gestures?.cancel() ?? false;
  }

  focus() {
    this.#drawing.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const report = reportForKey(event, this.#drawing.view);
    if (!report) return;
    event.preventDefault(); // or a focused menu would choose the item that begins with this key
    if (!event.repeat || report[0] === "resize-tower") this.send?.(...report);
  }
}

/** @type {WeakMap<HTMLElement, Board>} */
const mounted = new WeakMap();

/**
 * The board in an element. One that is already there carries on as it is, and reports to the new `send`.
 * @param {HTMLElement} element
 * @param {Kind} kind
 * @param {Send} [send]
 */
export function mountBoard(element, kind, send) {
  const board = mounted.get(element) ?? new Board(element, kind);
  mounted.set(element, board);
  board.send = send;
  return board;
}
