// Animation: the difference between where a disc was drawn and where it now is.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function motionIsWanted() {
  return !reduced.matches;
}

/** @param {DOMRect} box */
export function middleOf(box) {
  return box.left + box.width / 2;
}

/**
 * Lift to the height `clearAt`, cross, and drop with a little squash. With no peg to clear, go straight.
 * @param {Element} disc
 * @param {DOMRect} was
 * @param {DOMRect} now
 * @param {number | null} clearAt
 * @param {number} milliseconds
 */
export function fly(disc, was, now, clearAt, milliseconds) {
  const [x, y] = [middleOf(was) - middleOf(now), was.top - now.top];
  const over = clearAt === null ? null : Math.min(clearAt, was.top, now.top) - now.top;
  if (Math.hypot(x, y) < 1) return null;
  /** @type {(dx: number, dy: number, offset: number, easing?: string, squash?: number) => Keyframe} */
  const at = (dx, dy, offset, easing = "ease-out", squash = 0) => ({
    transform: `translate(${dx}px,${dy + (squash * now.height) / 2}px) scale(${1 + squash / 3},${1 - squash})`,
    offset,
    easing,
  });
  const FALL = "cubic-bezier(.55,0,1,.6)";
  const landing = [at(0, 0, 0.8), at(0, 0, 0.88, "ease-in-out", 0.12), at(0, 0, 1)];
  let frames = y > 0 ? [at(x, y, 0), at(0, 0, 1)] : [at(x, y, 0, FALL), ...landing];
  if (over !== null) {
    const risen = Math.min((y - over) / 600, 0.25); // A disc that is in the air already has no way to rise.
    frames = [at(x, y, 0), at(x, over, risen, "ease-in-out"), at(0, over, risen + 0.3, FALL), ...landing];
  }
  const flight = disc.animate(frames, over === null ? milliseconds * 0.55 : milliseconds);
  // Off its rod, a disc is drawn with an empty hole, and over the other discs.
  disc.classList.toggle("flying", over !== null);
  flight.onfinish = flight.oncancel = () => disc.getAnimations().length || disc.classList.remove("flying");
  return flight;
}

/** @param {Element} element */
export function shake(element) {
  if (motionIsWanted()) element.animate({ translate: [0, -7, 7, -5, 5, 0].map((x) => `${x}px`) }, 320);
}
