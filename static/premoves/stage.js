// What the page shows of the premoves: the board's view, the goal, the counter and the status.
/** @import { View } from "../board/view.js" */
/** @import { Premoves } from "./game.js" */
/** @import { Opening } from "./opening.js" */
import { mountBoard } from "../board/board.js";
import { byId, setAttribute } from "../board/elements.js";
import { BARE_RODS, PEG_NAMES, topDisc } from "../board/view.js";
import { goalLabel, pegLabel, puzzleName, say, towerPeg, grouped } from "./sentences.js";
import { fieldsOf, readStored } from "./stored.js";

const FLIGHT_MS = 320;
const LONG_COUNTER = 7;

/**
 * @param {Premoves | null} game
 * @returns {View}
 */
export function boardView(game) {
  const label = say("page.board");
  if (!game) return { ...BARE_RODS, label };
  const { position, opening } = game;
  const pegs = [...PEG_NAMES.slice(0, opening.pegs)];
  const allowed = opening.challenge?.allowed ?? null;
  const goalPeg = towerPeg(opening.goal);
  return {
    ...BARE_RODS,
    position,
    pegs: opening.pegs,
    lifted: game.lifted ? topDisc(position, game.lifted) : null,
    grabbable: game.solved ? [] : pegs.flatMap((peg) => topDisc(position, peg) ?? []),
    goal_peg: goalPeg,
    allowed,
    label: allowed ? say("board.directions", { moves: allowed.map((pair) => [...pair].join("→")).join(", ") }) : label,
    peg_labels: pegs.map((peg) => pegLabel(position, peg, peg === goalPeg)),
    flight_ms: FLIGHT_MS,
    keys: fieldsOf(readStored("localStorage", "settings")).shortcuts !== false,
  };
}

/** @param {Opening | null} opening */
export function showPuzzle(opening) {
  byId("puzzle-name").textContent = opening ? puzzleName(opening) : "";
  byId("clock-counter").hidden = fieldsOf(readStored("localStorage", "settings")).clock !== true;
  const { challenge } = opening ?? {};
  const isNewcomer = opening && !readStored("localStorage", "progress:level:1");
  byId("title").textContent = challenge ? say(`${challenge.subject}-title`) : "";
  byId("rule").textContent = challenge?.rule ? say(...challenge.rule) : isNewcomer ? say("page.the-rule") : "";
  byId("hint-price").textContent = challenge && !opening?.helped ? say("price.star") : "";
  byId("counters").hidden = !opening;
  byId("remaining-counter").hidden = Boolean(challenge);
  // How many stars are left once moves have been made is for Python to say.
  byId("stars").hidden = !challenge;
  byId("stars").dataset.stars = opening?.moves || opening?.helped ? "0" : "3";
  byId("stars").setAttribute("aria-label", say("score.stars-left", { stars: 3 }));
  setAttribute(byId("board"), "data-par", challenge ? String(challenge.par) : null);
  const goal = byId("goal");
  goal.hidden = !opening || towerPeg(opening.goal) !== null;
  if (!opening || goal.hidden) return;
  goal.setAttribute("aria-label", goalLabel(opening));
  mountBoard(byId("goal-board"), "picture").show(JSON.stringify({ ...BARE_RODS, position: opening.goal, pegs: opening.pegs }));
}

/** @param {Premoves | null} game */
export function showProgress(game) {
  const moves = game ? game.opening.moves + BigInt(game.moves.length) : 0n;
  byId("moves").textContent = grouped(moves);
  byId("counters").classList.toggle("long", grouped(moves).length > LONG_COUNTER);
  if (!game) return showStatus("");
  const { challenge, name } = game.opening;
  byId("moves-label").textContent = challenge ? say("score.of-par", { count: challenge.par }) : say("score.moves", { count: moves });
  const hidesIdea = name?.startsWith("level") && document.documentElement.hasAttribute("data-aids-off");
  const peg = towerPeg(game.opening.goal);
  if (game.message) showStatus(say(...game.message), game.refused !== null);
  else if (game.solved) showStatus(say("status.solved", { count: moves }));
  else if (challenge && !hidesIdea) showStatus(say(`${challenge.subject}-idea`));
  else showStatus(peg ? say("status.goal-peg", { peg }) : say("status.goal"));
}

/** @param {string} text */
export function showStatus(text, isError = false) {
  byId("status").textContent = text;
  byId("status").classList.toggle("error", isError);
}
