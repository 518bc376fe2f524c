// Runs the board from the moment the HTML has arrived until Python takes over.
/** @import { Send } from "../board/view.js" */
/** @import { Opening } from "./opening.js" */
import { mountBoard } from "../board/board.js";
import { byId } from "../board/elements.js";
import { Premoves } from "./game.js";
import { chooseOpening } from "./opening.js";
import { boardView, showProgress, showPuzzle } from "./stage.js";
import { fieldsOf, readStored, writeStored } from "./stored.js";
import { holdControls, sayNotReady } from "./waiting.js";

/**
 * The key that premoves are stored under. After a reload they apply only to the same game and position.
 * @param {Opening} opening
 */
function keyOf({ id, link, position, moves }) {
  return [id, link, position, moves].join(" ");
}

/** Start accepting moves. Returns the function that hands the game over to Python. */
export function startPremoves() {
  const board = mountBoard(byId("board"), "game", receive);
  const kept = fieldsOf(readStored("sessionStorage", "premoves"));
  const waiting = new AbortController();
  const { signal } = waiting;
  /** @type {Premoves | null} */
  let game = null;
  /** @type {string | null} */
  let address = null;

  function followAddress() {
    const present = JSON.stringify([location.hash, history.state]);
    if (present === address) return;
    address = present;
    const chosen = chooseOpening(location.hash, history.state);
    const opening = chosen === "home" ? null : chosen;
    document.documentElement.dataset.screen = chosen === "home" ? "home" : "play";
    game = opening && new Premoves(opening, kept[keyOf(opening)]);
    board.cancelGesture();
    showPuzzle(opening);
    show();
  }

  function show() {
    board.show(JSON.stringify(boardView(game)));
    showProgress(game);
  }

  /** @type {Send} */
  function receive(name, peg, target) {
    if (!game) return sayNotReady();
    if (name === "grab") return;
    if (name === "drop") game.move(peg, target);
    else {
      board.cancelGesture(); // a key may be pressed in mid-drag
      game.tap(peg);
    }
    if (game.moves.length) {
      kept[keyOf(game.opening)] = game.moves;
      writeStored("sessionStorage", "premoves", JSON.stringify(kept));
    }
    show();
    if (game.refused) board.shake(game.refused);
  }

  /** @param {KeyboardEvent} event */
  function putBackOnEscape(event) {
    if (event.key !== "Escape" || board.cancelGesture()) return;
    game?.putBack();
    show();
  }

  function takeOver() {
    followAddress(); // its event may still be on the way
    waiting.abort();
    board.send = undefined;
    writeStored("sessionStorage", "premoves", null);
    byId("status").classList.remove("error");
    if (!game) return null;
    const { id, link, text } = game.opening;
    return { id, link, text, moves: game.moves, lifted: game.lifted };
  }

  followAddress();
  holdControls(signal);
  for (const kind of ["hashchange", "popstate"]) addEventListener(kind, followAddress, { signal });
  addEventListener("hanoi-days", () => game || ((address = null), followAddress()), { signal });
  addEventListener("hanoi-translated", () => (showPuzzle(game?.opening ?? null), show()), { signal });
  document.addEventListener("keydown", putBackOnEscape, { signal });
  return takeOver;
}
