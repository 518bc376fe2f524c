// The arrows under the plinth that show which directions are allowed.
import { make, setVariables } from "./elements.js";
import { PEG_NAMES } from "./view.js";

const MOST_ROWS = 4;
const ROWS_OF_EXITS = 2;

/**
 * Draw the allowed directions as arrows. If those need too many rows, list each peg's targets under it instead.
 * @param {string[]} allowed
 * @param {number} pegs
 */
export function makeLanes(allowed, pegs) {
  const arrows = makeArrows(allowed, pegs);
  if (arrows.rows <= MOST_ROWS) return arrows;
  return { lanes: Array.from({ length: pegs }, (_, from) => makeExits(allowed, from)), rows: ROWS_OF_EXITS };
}

/**
 * @param {string[]} allowed
 * @param {number} from
 */
function makeExits(allowed, from) {
  const targets = allowed.filter((pair) => pair[0] === PEG_NAMES[from]).map((pair) => pair[1]);
  const exits = make("div", "exits", make("span", "", ...targets));
  exits.setAttribute("aria-hidden", "true"); // the board's label has them
  setVariables(exits, { from });
  return exits;
}

/**
 * Short lanes come first, each in the highest row that has room for it.
 * @param {string[]} allowed
 * @param {number} pegs
 */
function makeArrows(allowed, pegs) {
  /** @type {{from: number, to: number}[][]} */
  const rows = [];
  const lanes = [];
  for (let span = 1; span < pegs; span++) {
    for (let from = 0, to = span; to < pegs; from++, to++) {
      const rightward = allowed.includes(PEG_NAMES[from] + PEG_NAMES[to]);
      const leftward = allowed.includes(PEG_NAMES[to] + PEG_NAMES[from]);
      if (!rightward && !leftward) continue;
      let row = 0;
      while (rows[row]?.some((other) => other.from < to && from < other.to)) row++;
      (rows[row] ??= []).push({ from, to });
      const lane = make("div", "lane");
      if (row) lane.append(make("span", "lane-threads"));
      setVariables(lane, { from, to, row });
      lane.classList.toggle("rightward", rightward);
      lane.classList.toggle("leftward", leftward);
      lanes.push(lane);
    }
  }
  return { lanes, rows: rows.length };
}
