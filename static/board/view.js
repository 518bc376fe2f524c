// What a board is given to draw, and what it reports. It knows no rules.

/**
 * @typedef {object} View
 * @property {string} position A peg's letter for each disc, largest first. Disc 1 is the smallest.
 * @property {[id: number, size: number, colour: string][] | null} discs One for each letter, which may then be a small one. Without them, a disc's id is its size.
 * @property {number} pegs
 * @property {string[] | null} allowed Directions such as "AB", drawn as lanes.
 * @property {number | null} lifted An id.
 * @property {number[]} grabbable The ids of the discs that a drag may take.
 * @property {string | null} goal_peg
 * @property {string} label
 * @property {string[]} peg_labels
 * @property {[string, string, "hint" | "played" | "mistake" | "illegal"] | null} arrow Its source, target and kind.
 * @property {[number, number] | null} bright The smallest and the largest disc that do not fade.
 * @property {string | null} bits A digit to put beside each disc, largest first.
 * @property {number | null} turning The disc whose digit is stressed.
 * @property {string | null} aim A peg to light up.
 * @property {number} flight_ms How long a move takes; 0 for no animation.
 * @property {boolean} keys Whether the keys A to F and 1 to 6 tap the pegs.
 * @property {HandleView | null} handle
 * @property {{start: string, via: string[]} | null} carry From `start`, this position is reached by way of `via`, or with all discs in one flight.
 */

/**
 * A grip on a peg's top discs.
 * @typedef {object} HandleView
 * @property {string} peg
 * @property {number} discs
 * @property {boolean} lifted
 * @property {string} label
 * @property {string} fewer The label of the button that takes a disc fewer.
 * @property {string} more
 */

/** @typedef {"game" | "editor" | "picture"} Kind */

/**
 * Called with ("tap", peg, disc or ""), ("grab", peg, disc) and ("drop", source, target, disc);
 * and for the handle, ("tap-tower", peg), ("drop-tower", source, target) and ("resize-tower", "-1" or "1").
 * @typedef {(name: string, ...values: string[]) => void} Send
 */

export const PEG_NAMES = "ABCDEF";

/** @type {View} */
export const BARE_RODS = {
  position: "",
  discs: null,
  pegs: 3,
  allowed: null,
  lifted: null,
  grabbable: [],
  goal_peg: null,
  label: "",
  peg_labels: [],
  arrow: null,
  bright: null,
  bits: null,
  turning: null,
  aim: null,
  flight_ms: 0,
  keys: false,
  handle: null,
  carry: null,
};

/**
 * The ids of a peg's discs, from the bottom up.
 * @param {string} position
 * @param {string} peg
 * @param {View["discs"]} [discs]
 */
export function stackOn(position, peg, discs) {
  return [...position.toUpperCase()].flatMap((letter, index) => (letter === peg ? [discs?.[index][0] ?? position.length - index] : []));
}

/**
 * @param {string} position
 * @param {string} peg
 * @param {View["discs"]} [discs]
 */
export function topDisc(position, peg, discs) {
  return stackOn(position, peg, discs).at(-1) ?? null;
}
