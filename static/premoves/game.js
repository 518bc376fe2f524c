// The moves made before Python is ready. This only checks that a move is allowed, and covers no smaller disc.
/** @import { Opening } from "./opening.js" */
/** @import { Message } from "./sentences.js" */
import { PEG_NAMES, topDisc } from "../board/view.js";

export class Premoves {
  /** @type {string[]} Such as "AC". */
  moves = [];
  /** @type {string | null} The peg whose top disc is lifted. */
  lifted = null;
  /** @type {string | null} The peg where the last tap or move was refused. */
  refused = null;
  /** @type {Message | null} */
  message = null;

  /**
   * @param {Opening} opening
   * @param {unknown} earlier The moves made before a reload.
   */
  constructor(opening, earlier) {
    this.opening = opening;
    this.position = opening.position;
    const pair = new RegExp(`^[A-${PEG_NAMES[opening.pegs - 1]}]{2}$`);
    for (const move of Array.isArray(earlier) ? earlier : []) {
      if (typeof move === "string" && pair.test(move) && move[0] !== move[1]) this.move(move[0], move[1]);
    }
    this.putBack();
  }

  get solved() {
    return this.position === this.opening.goal;
  }

  /** @param {string} peg */
  tap(peg) {
    const { lifted } = this;
    if (lifted && lifted !== peg) return this.move(lifted, peg);
    const disc = this.#take(peg);
    if (!disc) return;
    this.lifted = lifted ? null : peg;
    this.message = [lifted ? "status.put-back" : "status.picked", { disc, peg }];
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  move(source, target) {
    const disc = this.#take(source);
    if (!disc) return;
    const allowed = this.opening.challenge?.allowed;
    if (allowed && !allowed.includes(source + target)) return this.#refuse(source, ["error.forbidden-move", { source, target }]);
    const below = topDisc(this.position, target);
    if (below && below < disc) return this.#refuse(source, ["error.larger-on-smaller", { disc, below }]);
    const index = this.position.length - disc;
    this.position = this.position.slice(0, index) + target + this.position.slice(index + 1);
    this.moves.push(source + target);
    this.message = this.solved ? null : ["status.moved", { disc, source, target }];
  }

  putBack() {
    this.lifted = this.refused = this.message = null;
  }

  /**
   * The disc that may be moved from a peg, if any.
   * @param {string} peg
   */
  #take(peg) {
    this.putBack();
    if (this.solved) return null;
    const disc = topDisc(this.position, peg);
    if (!disc) this.#refuse(peg, ["error.empty-peg", { peg }]);
    return disc;
  }

  /**
   * @param {string} peg
   * @param {Message} why
   */
  #refuse(peg, why) {
    this.refused = peg;
    this.message = why;
  }
}
