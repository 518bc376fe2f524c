// Draws the clock, and counts on from Python's last reading, so that a second's passing costs Python nothing.
import { byId } from "../board/elements.js";

let timer = 0;

/** @param {number} milliseconds */
function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/**
 * @param {number | undefined} milliseconds
 * @param {boolean} isRunning
 */
export function showClock(milliseconds, isRunning) {
  const began = performance.now();
  function draw() {
    const time = (milliseconds ?? 0) + (isRunning ? performance.now() - began : 0);
    byId("clock").textContent = milliseconds === undefined ? "–" : formatTime(time);
    if (isRunning) timer = setTimeout(draw, 1000 - (time % 1000));
  }
  clearTimeout(timer);
  draw();
}
