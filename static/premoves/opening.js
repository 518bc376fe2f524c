// Which game the page opens, where that can be known without Python. Python then opens exactly this one.
// docs/saves.md describes the records.
/** @import { Challenge } from "./challenges.js" */
/** @import { Area } from "./stored.js" */
import { PEG_NAMES } from "../board/view.js";
import { challengeNamed } from "./challenges.js";
import { fieldsOf, readStored, storedNames } from "./stored.js";

/** @typedef {{id: string, link: string}} Entry A puzzle, and its saved game unless the id is empty. */
/** @typedef {{text: string, position: string, moves: bigint, solved: boolean, unfinished: boolean, helped: boolean, time: number}} Saved */
/** @typedef {Entry & {text: string | null, pegs: number, start: string, goal: string, position: string, moves: bigint, helped: boolean, name?: string, challenge?: Challenge}} Opening */

const RECORD_VERSIONS = [2, 3, 4];
const LAST_VERSIONS = [1, 2];
const MOST_DISCS = 64;
const PUZZLE_LINK = /^(?:discs=([1-9]\d?)|start=([A-F]+))(?:&goal=([A-F]+))?(?:&pegs=([4-6]))?(&rules=[\w,]+)?(?:&((?:level|daily)=[\d-]+))?$/;
const CHALLENGE = /^(?:level|daily)=[\d-]+$/;
const NEW_TOWER = /^discs=\d+(&goal=B)?$/;
const NOT_OF_THE_PUZZLE = /^(?:lang=.*|embed=[01]|aids=o(?:n|ff))$/;
/** @type {Area[]} */
const AREAS = ["sessionStorage", "localStorage"];

/** Thrown when the link or the save is one that only Python can interpret. */
class NeedsPython extends Error {}

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function require(condition) {
  if (!condition) throw new NeedsPython();
}

/**
 * @param {string} fragment
 * @param {any} state The history entry's.
 * @returns {Opening | "home" | null} Null if only Python can tell.
 */
export function chooseOpening(fragment, state) {
  const parts = fragment.replace(/^#/, "").split("&");
  const link = parts.filter((part) => !NOT_OF_THE_PUZZLE.test(part)).join("&");
  try {
    const inFrame = parts.includes("embed=1");
    if (link === "home" && !inFrame) return "home";
    require(!/step=|rules=|exercise=|code=|class/i.test(link));
    if (isEntry(state)) return open(state);
    const saved = CHALLENGE.test(link) ? challengeNamed(link)?.link : link.replace(/^(discs=\d+)&goal=C$/, "$1");
    require(saved !== undefined);
    if (inFrame) return open(entryInFrame(saved || "discs=3"));
    if (link) return open(entryFor(saved));
    const last = lastEntry("sessionStorage") ?? lastEntry("localStorage") ?? { id: "", link: "discs=3" };
    return lastEntry("localStorage") && !recordOf(last)?.unfinished ? "home" : open(last);
  } catch (error) {
    if (error instanceof NeedsPython) return null;
    throw error;
  }
}

/**
 * @param {any} value
 * @returns {value is Entry}
 */
function isEntry(value) {
  return typeof value?.id === "string" && typeof value.link === "string";
}

/** @param {string} link Whether a new game of it can be begun without Python. */
const isNew = (link) => NEW_TOWER.test(link) || /&(level|daily)=/.test(link);

/** @param {Area} area */
function lastEntry(area) {
  const text = readStored(area, "last");
  if (text === null) return null;
  const last = fieldsOf(text);
  require(LAST_VERSIONS.includes(last.version) && isEntry(last));
  return last;
}

/**
 * The game last played if it is of this puzzle, else the puzzle's latest unfinished game, else a new one.
 * @param {string} link
 * @returns {Entry}
 */
function entryFor(link) {
  for (const area of AREAS) {
    const last = lastEntry(area);
    if (last?.link === link && !recordOf(last)?.solved) return last;
  }
  let latest = { id: "", time: -1 };
  for (const name of storedNames("localStorage").filter((name) => name.startsWith("game:"))) {
    const text = readStored("localStorage", name);
    if (!text?.includes(JSON.stringify(link))) continue;
    const { unfinished, time } = readRecord(text, link);
    if (unfinished && !text.includes('"import"') && time > latest.time) latest = { id: name.slice("game:".length), time };
  }
  require(latest.id || isNew(link));
  return { id: latest.id, link };
}

/**
 * The game for an embedded frame, which resumes only its own game.
 * @param {string} link
 * @returns {Entry}
 */
function entryInFrame(link) {
  const last = lastEntry("sessionStorage");
  if (last?.link === link && !recordOf(last)?.solved) return last;
  require(isNew(link));
  return { id: "", link };
}

/** @param {Entry} entry */
function recordOf({ id, link }) {
  const text = id ? (readStored("sessionStorage", `game:${id}`) ?? readStored("localStorage", `game:${id}`)) : null;
  return text === null ? null : readRecord(text, link);
}

/**
 * @param {string} text
 * @param {string} link
 * @returns {Saved}
 */
function readRecord(text, link) {
  const fields = fieldsOf(text);
  const { position, solved, unfinished, time } = fields;
  const moves = /"moves": ?(\d+)[,}]/.exec(text); // after a carry there may be too many for a Number
  require(RECORD_VERSIONS.includes(fields.version) && fields.link === link && typeof position === "string");
  require(typeof solved === "boolean" && typeof unfinished === "boolean");
  require(moves && Number.isSafeInteger(time) && time >= 0);
  const helped = Boolean(fields.aids?.at?.(-1)?.length);
  return { text, position, moves: BigInt(moves[1]), helped, solved, unfinished, time };
}

/**
 * @param {Entry} entry
 * @returns {Opening}
 */
function open({ id, link }) {
  const match = PUZZLE_LINK.exec(link);
  require(match);
  const name = match[6];
  const challenge = name ? challengeNamed(name) : undefined;
  require(name ? challenge?.link === link : !match[5]);
  const pegs = Number(match[4] ?? 3);
  const start = match[2] ?? "A".repeat(Number(match[1]));
  const target = match[3] ?? PEG_NAMES[pegs - 1];
  const goal = target.length === 1 ? target.repeat(start.length) : target;
  const saved = recordOf({ id, link });
  const position = saved?.position ?? start;
  const onThisBoard = new RegExp(`^[A-${PEG_NAMES[pegs - 1]}]{${start.length}}$`);
  require(start.length <= MOST_DISCS && start !== goal && [start, goal, position].every((text) => onThisBoard.test(text)));
  // On more pegs, only a save or a challenge shows that the size is one that can be played.
  require(saved ? saved.solved === (position === goal) : pegs === 3 || challenge);
  // A day that is solved opens on its result.
  require(saved || !name?.startsWith("daily") || !readStored("localStorage", `progress:${name.replace("=", ":")}`));
  return { id, link, text: saved?.text ?? null, pegs, start, goal, position, moves: saved?.moves ?? 0n, helped: saved?.helped ?? false, name, challenge };
}
