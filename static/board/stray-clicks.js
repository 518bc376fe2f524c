// Across the whole page, no gesture acts on something that appeared under the pointer while it was being made:
// neither the click that follows a tap, nor the second half of a double click.
import { closest } from "./elements.js";

const CONTROLS = "button, a, input, select, textarea, label, summary";
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = { touch: 24, other: 6 };

/**
 * A board counts as one control, so that quick play is never held back.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  return closest(target, ".board") ?? closest(target, CONTROLS);
}

/** @param {{x: number, y: number}} point */
function controlAt({ x, y }) {
  return controlOf(document.elementFromPoint(x, y));
}

export function stopStrayClicks() {
  /** @type {{x: number, y: number, control: Element | null, ended: number} | null} The last press let through. */
  let press = null;
  let stray = false; // whether the latest press was stopped
  let clickIsDue = false;

  /** @param {PointerEvent} event */
  function down(event) {
    const point = { x: event.clientX, y: event.clientY };
    const control = controlAt(point);
    const reach = DOUBLE_CLICK_PX[event.pointerType === "touch" ? "touch" : "other"];
    stray =
      press !== null &&
      control !== press.control &&
      event.timeStamp - press.ended < DOUBLE_CLICK_MS &&
      Math.hypot(point.x - press.x, point.y - press.y) <= reach;
    clickIsDue = true;
    if (stray) event.stopPropagation();
    else press = { ...point, control, ended: -Infinity };
  }

  /** @param {MouseEvent} event */
  function check(event) {
    if (!press || !clickIsDue || !event.detail) return; // from the keyboard, or a screen reader
    if (event.type === "click") clickIsDue = false;
    if (stray || (controlOf(event.target) !== press.control && controlAt(press) !== press.control)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // After the page's own handlers, so that the time they take does not count.
  function ended() {
    if (press) press.ended = performance.now();
  }

  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", check, true); // which would move the focus, or open a menu
  addEventListener("click", check, true);
  addEventListener("pointerup", ended);
  addEventListener("click", (event) => event.detail && ended());
}
