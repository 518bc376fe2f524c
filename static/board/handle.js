// The handle that takes a peg's top discs together: a grip, a bracket round them, and buttons for fewer and more.
/** @import { HandleView } from "./view.js" */
import { make, setAttribute, setVariables } from "./elements.js";
import { PEG_NAMES } from "./view.js";

export class Handle {
  #grip = make("button", "handle");
  #fewer = make("button", "resize", "−");
  #more = make("button", "resize", "+");
  #element = make("div", "tower", make("span", "bracket"), this.#grip, this.#fewer, this.#more);
  /** @type {HTMLElement[]} */
  #discs = [];
  /** @type {HTMLElement | null} */
  #likeness = null;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#fewer.dataset.resize = "-1";
    this.#more.dataset.resize = "1";
    board.append(this.#element);
  }

  /**
   * @param {HandleView | null} view
   * @param {HTMLElement[]} stack The discs on its peg, from the bottom up.
   */
  draw(view, stack) {
    for (const disc of this.#discs) disc.classList.remove("on-handle", "held");
    this.#discs = view ? stack.slice(-view.discs) : [];
    this.#element.hidden = !view;
    if (!view) return;
    for (const disc of this.#discs) disc.classList.add("on-handle", ...(view.lifted ? ["held"] : []));
    setVariables(this.#element, { peg: PEG_NAMES.indexOf(view.peg), size: view.discs, top: stack.length });
    this.#element.classList.toggle("held", view.lifted);
    this.#fewer.hidden = this.#more.hidden = !view.lifted;
    setAttribute(this.#grip, "data-count", String(view.discs));
    setAttribute(this.#grip, "aria-pressed", String(view.lifted));
    setLabel(this.#grip, view.label);
    setLabel(this.#fewer, view.fewer);
    setLabel(this.#more, view.more);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  drag(x, y) {
    this.#likeness ??= this.#element.appendChild(make("div", "likeness", ...this.#discs.map(copyOf)));
    this.#element.style.translate = `${x}px ${y}px`;
  }

  /** End the drag. Returns whether the handle was being dragged. */
  release() {
    const likeness = this.#likeness;
    this.#likeness = null;
    likeness?.remove();
    this.#element.style.translate = "";
    return likeness !== null;
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} label
 */
function setLabel(button, label) {
  setAttribute(button, "aria-label", label);
  setAttribute(button, "title", label);
}

/** @param {HTMLElement} disc */
function copyOf(disc) {
  const copy = /** @type {HTMLElement} */ (disc.cloneNode(true));
  copy.removeAttribute("data-disc");
  return copy;
}
