// The controls that need Python: until it comes they look not ready, and say why when pressed.
import { closest } from "../board/elements.js";
import { say } from "./sentences.js";
import { showStatus } from "./stage.js";

const CONTROLS = ":is(.bar, .goal, .actions) button";

export function sayNotReady() {
  showStatus(say(document.documentElement.dataset.state === "failed" ? "boot.missing" : "boot.coming"));
}

/** @param {AbortSignal} signal Ends the wait, and leaves the controls as the markup has them. */
export function holdControls(signal) {
  const held = document.querySelectorAll(`${CONTROLS}:not([aria-disabled])`);
  for (const control of held) control.setAttribute("aria-disabled", "true");
  signal.addEventListener("abort", () => held.forEach((control) => control.removeAttribute("aria-disabled")));

  /** @param {MouseEvent} event */
  function refuse(event) {
    if (!closest(event.target, CONTROLS)) return;
    event.preventDefault();
    sayNotReady();
  }
  document.addEventListener("click", refuse, { signal });
}
