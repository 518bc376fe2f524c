// The catalog's sentences, filled in as Python fills them, so that no word changes when it takes over.
/** @import { Opening } from "./opening.js" */
import { PEG_NAMES, stackOn } from "../board/view.js";

/** @typedef {[key: string, fields?: Record<string, string | number | bigint>]} Message */

const MOST_READ_OUT = 10;

/** @param {number | bigint} value */
export function grouped(value) {
  return value.toLocaleString(document.documentElement.lang);
}

/**
 * A sentence, with each `{{name}}` filled in. The field `count` chooses a plural form.
 * @param {string} key
 * @param {Record<string, string | number | bigint>} fields
 */
export function say(key, fields = {}) {
  return window.hanoiBoot.sentence(key, fields.count).replace(/\{\{(\w+)\}\}/g, (_, name) => (typeof fields[name] === "string" ? fields[name] : grouped(fields[name])));
}

/**
 * The peg that has every disc, if one has.
 * @param {string} position
 */
export function towerPeg(position) {
  return new Set(position).size === 1 ? position[0] : null;
}

/**
 * @param {string} position
 * @param {string} peg
 * @param {boolean} isGoal
 */
export function pegLabel(position, peg, isGoal) {
  const stack = stackOn(position, peg);
  const count = stack.length;
  const key = count === 0 ? "peg.empty" : count > MOST_READ_OUT ? "peg.many" : "peg.discs";
  const label = say(key, { peg, count, top: stack[count - 1], discs: stack.join(", ") });
  return isGoal ? say("peg.goal", { peg: label }) : label;
}

/** @param {Opening} opening */
export function goalLabel({ goal, pegs }) {
  const stacks = [...PEG_NAMES.slice(0, pegs)].map((peg) => `${peg}: ${stackOn(goal, peg).join(" ") || "–"}`);
  return `${say("page.goal")}. ${stacks.join("; ")}`;
}

/** @param {string} name Of a challenge. */
function isToday(name) {
  const now = new Date();
  return name === `daily=${new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)}`;
}

/** @param {Opening} opening */
export function puzzleName({ start, goal, pegs, name }) {
  if (name) return isToday(name) ? say("challenge.today") : say(`challenge.${name.split("=")[0]}`, { name: name.split("=")[1] });
  const parts = [say("puzzle.discs", { count: start.length })];
  if (pegs !== 3) parts.push(say("puzzle.pegs", { pegs }));
  if (!towerPeg(start) || !towerPeg(goal)) parts.push(say("puzzle.scattered"));
  return parts.join(" · ");
}
