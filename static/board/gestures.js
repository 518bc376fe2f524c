// Taps and drags, by mouse, finger or pen. They begin alike, and a few pixels tell them apart.
/** @import { Drawing } from "./drawing.js" */
/** @import { Kind, Send } from "./view.js" */
import { closest } from "./elements.js";
import { topDisc } from "./view.js";

/** @type {Record<string, number>} How far a pointer goes before the disc follows it. */
const SLOP_PX = { mouse: 3, pen: 6, touch: 8 };
const UNSTEADY_TAP_PX = 20; // a press that strays no further, and stays on its peg, is still a tap
const CLICK_FOLLOWS_MS = 600;

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {string} peg
 * @property {number | null} touched The disc that it began on.
 * @property {number | null} held The disc that follows the pointer.
 * @property {boolean} onHandle Whether it began on the handle, and so takes the tower.
 * @property {boolean} travelled Whether it has gone too far to be a tap.
 */

export class Gestures {
  #root;
  #kind;
  #drawing;
  #send;
  /** @type {Press | null} */
  #press = null;
  #lastRelease = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {Kind} kind
   * @param {Drawing} drawing
   * @param {Send} send
   */
  constructor(root, kind, drawing, send) {
    this.#root = root;
    this.#kind = kind;
    this.#drawing = drawing;
    this.#send = send;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", (event) => this.#pressOf(event) && this.cancel());
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("contextmenu", () => this.cancel());
  }

  /** Forget the press and put its disc back. Says whether there was one. */
  cancel() {
    const press = this.#press;
    this.#press = null;
    this.#drawing.release();
    this.#drawing.returnReleasedDisc();
    return press !== null;
  }

  /**
   * Before a position is drawn: let go of the disc in hand, if it is no longer on the peg that it came from.
   * @param {string} position
   */
  expect(position) {
    const press = this.#press;
    if (!press?.held || position.at(-press.held) === press.peg) return;
    this.#drawing.release();
    press.held = null;
    if (press.travelled) this.#press = null;
  }

  /** @param {PointerEvent} event */
  #pressOf(event) {
    return this.#press?.down.pointerId === event.pointerId ? this.#press : null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // Find the peg by coordinates, not by event target: a disc in flight already belongs to its destination peg.
    const peg = this.#drawing.pegAt(event.clientX, event.clientY);
    if (!peg || event.button !== 0 || closest(event.target, "[data-resize]")) return;
    const earlier = this.#pressOf(event) ? null : this.#press; // this pointer's own press has lost its release
    if (earlier?.travelled) return;
    this.cancel();
    if (earlier) this.#tap(earlier); // a fast player's second finger lands before the first has lifted
    const touched = Number(closest(event.target, "[data-size]")?.getAttribute("data-size")) || null;
    const onHandle = closest(event.target, ".handle") !== null && this.#drawing.view.handle?.peg === peg;
    this.#press = { down: event, peg, touched, held: null, onHandle, travelled: false };
    this.#root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#pressOf(event);
    if (!press) return;
    const { clientX: x, clientY: y } = event;
    const distance = Math.max(Math.abs(x - press.down.clientX), Math.abs(y - press.down.clientY));
    if (!press.travelled && distance > (SLOP_PX[event.pointerType] ?? SLOP_PX.mouse)) {
      press.held ??= this.#discFor(press);
      press.travelled = distance > UNSTEADY_TAP_PX || this.#drawing.pegAt(x, y) !== press.peg;
      if (press.travelled && press.held) this.#grab(press);
    }
    if (this.#press?.held) this.#drawing.drag(this.#press.held, x, y);
    else if (press.onHandle && press.travelled) this.#drawing.dragTower(press.down, x, y);
  }

  /** @param {Press} press */
  #discFor(press) {
    if (press.onHandle || this.#scrolls(press)) return null;
    const { position, discs, grabbable } = this.#drawing.view;
    const disc = (this.#kind === "editor" && press.touched) || topDisc(position, press.peg, discs);
    return disc && grabbable.includes(disc) ? disc : null;
  }

  /**
   * An editor sits in a dialog, which a finger beside the discs scrolls.
   * @param {Press} press
   */
  #scrolls(press) {
    return this.#kind === "editor" && press.down.pointerType === "touch" && !press.touched;
  }

  /** @param {Press} press */
  #grab(press) {
    this.#send("grab", press.peg, String(press.held));
    // A grab may stop auto-play, which cancels all gestures. Restore this press, so that the drag continues.
    this.#press = press.held ? press : null;
    this.expect(this.#drawing.view.position);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#lastRelease = event.timeStamp;
    const press = this.#pressOf(event);
    if (!press) return;
    this.#press = null;
    this.#drawing.release();
    const target = this.#drawing.pegAt(event.clientX, event.clientY);
    if (target) this.#finish(press, target);
    this.#drawing.returnReleasedDisc();
  }

  /**
   * @param {Press} press
   * @param {string} target
   */
  #finish(press, target) {
    if (!press.travelled) this.#tap(press);
    else if (press.onHandle) {
      if (target !== press.peg) this.#send("drop-tower", press.peg, target);
      else if (this.#drawing.view.handle?.lifted) this.#tap(press); // which puts it back
    } else if (!press.held) {
      if (!this.#scrolls(press)) this.#tap(press); // the reply to a tap explains why no disc could be dragged
    } else if (target !== press.peg) this.#send("drop", press.peg, target, String(press.held));
    else if (press.held === this.#drawing.view.lifted) this.#tap(press); // which puts it back
  }

  /** @param {Press} press */
  #tap(press) {
    if (press.onHandle) this.#send("tap-tower", press.peg);
    else this.#send("tap", press.peg, String(press.touched ?? ""));
  }

  /**
   * Enter, Space, or a screen reader: a click with no press before it.
   * @param {MouseEvent} event
   */
  #click(event) {
    const fromPointer = event.detail && event.timeStamp - this.#lastRelease < CLICK_FOLLOWS_MS;
    const peg = closest(event.target, "[data-column]")?.getAttribute("data-column");
    const by = closest(event.target, "[data-resize]")?.getAttribute("data-resize");
    const { handle } = this.#drawing.view;
    if (by) this.#send("resize-tower", by); // a plain button, whatever presses it
    else if (fromPointer) return;
    else if (peg) this.#send("tap", peg, "");
    else if (handle && closest(event.target, ".handle")) this.#send("tap-tower", handle.peg);
  }
}
