// Animation: the difference between where a disc was drawn and where it now is.

const REBOUND_MS = 1100;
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
  return whileFlying(disc, flight, over !== null);
}

/**
 * Off its rod, a disc is drawn with an empty hole, and over the other discs.
 * @param {Element} disc
 * @param {Animation} flight
 */
function whileFlying(disc, flight, leavesItsRod = true) {
  disc.classList.toggle("flying", leavesItsRod);
  flight.onfinish = flight.oncancel = () => disc.getAnimations().length || disc.classList.remove("flying");
  return flight;
}

/**
 * Turn a disc over during its flight. Until it is seen edge on, it keeps the colour that it had.
 * @param {HTMLElement} disc
 * @param {string} colour
 * @param {Animation} flight
 */
export function turnOver(disc, colour, flight) {
  const milliseconds = Number(flight.effect?.getTiming().duration);
  /** @type {(from: number, to: number, delay: number) => Animation} */
  const roll = (from, to, delay) =>
    disc.animate({ transform: [`rotateX(${from}deg)`, `rotateX(${to}deg)`] }, { delay, duration: milliseconds * 0.25, composite: "add" });
  const halves = [roll(0, 90, milliseconds * 0.12), roll(-90, 0, milliseconds * 0.37)];
  disc.dataset.was = colour;
  halves[0].onfinish = halves[0].oncancel = () => delete disc.dataset.was;
  flight.addEventListener("cancel", () => halves.forEach((half) => half.cancel()));
}

/**
 * A disc turns over above another, is thrown back before it can touch, and returns to its place.
 * @param {HTMLElement} disc
 * @param {Element} other
 * @param {Element} rod Any of them, for its height.
 */
export function rebound(disc, other, rod) {
  if (!motionIsWanted()) return null;
  const was = disc.getBoundingClientRect();
  for (const animation of disc.getAnimations()) animation.cancel();
  const [home, there] = [disc.getBoundingClientRect(), other.getBoundingClientRect()];
  const [x, over] = [middleOf(there) - middleOf(home), rod.getBoundingClientRect().top - home.height * 1.2 - home.top];
  const near = Math.max(there.top - home.height * 1.9 - home.top, over);
  /** @type {(dx: number, dy: number, turn: number, offset: number, easing?: string) => Keyframe} */
  const at = (dx, dy, turn, offset, easing = "ease-in-out") => ({ transform: `translate(${dx}px,${dy}px) rotateX(${turn}deg)`, offset, easing });
  const frames = [at(middleOf(was) - middleOf(home), was.top - home.top, 0, 0), at(x, over, 180, 0.2), at(x, near, 180, 0.42, "cubic-bezier(0,.7,.4,1)")];
  frames.push(at(x, over - home.height * 0.6, 180, 0.6), at(0, over, 0, 0.82, "ease-in"), at(0, 0, 0, 1));
  const glow = ["drop-shadow(0 0 0 #fff0)", "drop-shadow(0 -0.5rem 0.6rem #fff)"];
  other.animate({ filter: [glow[0], glow[1], glow[0]] }, { delay: REBOUND_MS * 0.22, duration: REBOUND_MS * 0.4 });
  return whileFlying(disc, disc.animate(frames, REBOUND_MS));
}

/** @param {Element} element */
export function shake(element) {
  if (motionIsWanted()) element.animate({ translate: [0, -7, 7, -5, 5, 0].map((x) => `${x}px`) }, 320);
}
