// What the build has worked out about the levels and the daily puzzles.
/** @import { Message } from "./sentences.js" */
import { byId } from "../board/elements.js";

/**
 * @typedef {object} Challenge
 * @property {string} link Its puzzle, as a save names it.
 * @property {number} par
 * @property {string} subject The beginning of the keys of its title and its idea.
 * @property {string[]} [allowed] The moves that its rules allow, unless they are classic.
 * @property {Message} [rule] Those rules in words.
 */

/** @type {{ levels: Record<string, Challenge>, folder: string, months: [string, string] }} */
const { levels: known, folder, months } = JSON.parse(byId("challenges").textContent ?? "");
const requested = new Set();

/**
 * A month of daily puzzles is fetched when one is first asked for. "hanoi-days" is fired when it has come.
 * @param {string} name Such as `level=3` or `daily=2026-12-25`.
 * @returns {Challenge | undefined}
 */
export function challengeNamed(name) {
  const month = /^daily=(\d{4}-(?:0[1-9]|1[0-2]))/.exec(name)?.[1];
  if (month && months[0] <= month && month <= months[1] && !requested.has(month)) {
    requested.add(month);
    fetch(`${folder}${month}.json`)
      .then(async (response) => Object.assign(known, await response.json()))
      .then(() => dispatchEvent(new Event("hanoi-days")), console.warn);
  }
  return known[name];
}
