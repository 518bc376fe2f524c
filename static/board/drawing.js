// Draws a view. This sets classes and a few numbers; the geometry is in board.css.
/** @import { Kind, View } from "./view.js" */
import { make, setAttribute, setVariables } from "./elements.js";
import { Handle } from "./handle.js";
import { makeLanes } from "./lanes.js";
import { fly, middleOf, motionIsWanted, rebound, shake, turnOver } from "./motion.js";
import { BARE_RODS, PEG_NAMES, stackOn, topDisc } from "./view.js";

const MOST_IN_FLIGHT = 16;
const CARRY_MS = 1400; // for all the moves of a carry
const CARRIED_MOVE_MS = 130; // for one of them, at most
const TOWER_FLIGHT_MS = 800;

/** @typedef {{peg: number, level: number, lifted: boolean}} Place */
/** @typedef {{element: HTMLElement, digits: HTMLElement, size: number, place: Place | null, flight: Animation | null}} Disc */

export class Drawing {
  view = BARE_RODS;
  #root;
  #kind;
  #shape = "";
  #arrow = make("div", "arrow");
  /** @type {{element: HTMLElement, rod: HTMLElement}[]} */
  #pegs = [];
  /** @type {Disc[]} By id, from 1. */
  #discs = [];
  /** @type {HTMLElement[]} */
  #lanes = [];
  /** @type {{disc: Disc, x: number, y: number} | null} */
  #dragged = null;
  /** @type {Disc | null} Let go, but still drawn where the pointer left it. */
  #released = null;
  /** @type {Handle | null} Made when first needed. */
  #handle = null;
  /** @type {number | null} The timer of the next move, while a carry is being played. */
  #playing = null;

  /**
   * @param {HTMLElement} root
   * @param {Kind} kind
   */
  constructor(root, kind) {
    this.#root = root;
    this.#kind = kind;
    this.#arrow.hidden = true;
    root.replaceChildren(...root.querySelectorAll(".land"), this.#arrow);
  }

  /** @param {View} view */
  draw(view) {
    const before = this.view;
    this.view = view;
    const reshaped = this.#reshape();
    const flightMs = reshaped || !motionIsWanted() ? 0 : view.flight_ms;
    const carry = flightMs && view.carry?.start === before.position ? view.carry : null;
    const isUntouched = flightMs && view.position === before.position && !view.lifted && !view.handle?.lifted;
    if (!isUntouched) this.#stopPlaying();
    if (carry?.via.length) this.#play([...carry.via, view.position]);
    else if (carry) this.#placeDiscs(view.position, TOWER_FLIGHT_MS, Infinity);
    else if (this.#playing === null) this.#placeDiscs(view.position, flightMs);
    this.#colourDiscs(before, flightMs);
    this.#drawHandle();
    this.#markDiscs();
    this.#drawArrow();
    this.#label();
    this.#followPointer();
  }

  /**
   * Hold a disc under the pointer.
   * @param {number} id
   * @param {number} x
   * @param {number} y
   */
  drag(id, x, y) {
    const disc = this.#discs[id - 1];
    this.#skipToEnd();
    if (!this.#dragged) for (const animation of disc.element.getAnimations()) animation.cancel();
    disc.element.classList.add("dragged");
    this.#dragged = { disc, x, y };
    this.#followPointer();
  }

  /**
   * Hold a copy of the handle's discs under the pointer. The real discs stay, so that their moves start from the peg.
   * @param {PointerEvent} down
   * @param {number} x
   * @param {number} y
   */
  dragTower(down, x, y) {
    this.#skipToEnd();
    this.#handle?.drag(x - down.clientX, y - down.clientY);
    this.#aimAt(this.pegAt(x, y));
  }

  /** Let go of the disc. It flies on from there at the next `draw` or `returnReleasedDisc`, to wherever it then belongs. */
  release() {
    this.#released = this.#dragged?.disc ?? this.#released;
    this.#dragged = null;
    if (this.#handle?.release()) this.#aimAt(this.view.aim);
  }

  returnReleasedDisc() {
    if (this.#released) this.draw(this.view);
  }

  /**
   * Show that a peg's top disc cannot move.
   * @param {string} peg
   * @param {string} [repelledBy] The peg whose top disc throws it back.
   */
  shake(peg, repelledBy) {
    this.returnReleasedDisc();
    const [disc, other] = [this.#topOf(peg), repelledBy ? this.#topOf(repelledBy) : undefined];
    const { rod } = this.#pegs[PEG_NAMES.indexOf(peg)];
    if (disc && other) disc.flight = rebound(disc.element, other.element, rod);
    else shake(disc?.element ?? rod);
  }

  /** @param {string} peg */
  #topOf(peg) {
    const id = topDisc(this.view.position, peg, this.view.discs);
    return id ? this.#discs[id - 1] : undefined;
  }

  focus() {
    this.#pegs[0]?.element.focus({ preventScroll: true });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pegAt(x, y) {
    const box = this.#root.getBoundingClientRect();
    const inside = box.left <= x && x < box.right && box.top <= y && y <= box.bottom;
    return inside ? PEG_NAMES[Math.floor(((x - box.left) / box.width) * this.view.pegs)] : null;
  }

  /** Add or remove pegs, discs and lanes to fit the view. Returns whether anything changed. */
  #reshape() {
    const { position, discs, pegs, allowed } = this.view;
    const sizes = discs?.[0]?.[1] ?? position.length;
    const shape = `${position.length} ${sizes} ${pegs} ${allowed}`;
    if (shape === this.#shape) return false;
    this.#shape = shape;
    for (const { element } of [...this.#pegs.splice(pegs), ...this.#discs.splice(position.length)]) element.remove();
    while (this.#pegs.length < pegs) this.#addPeg(PEG_NAMES[this.#pegs.length]);
    while (this.#discs.length < position.length) this.#addDisc(String(this.#discs.length + 1));
    for (const [index, disc] of this.#discs.entries()) this.#resize(disc, discs?.find(([id]) => id === index + 1)?.[1] ?? index + 1);
    for (const lane of this.#lanes) lane.remove();
    const { lanes, rows } = makeLanes(allowed ?? [], pegs);
    this.#lanes = lanes;
    this.#root.append(...lanes);
    setVariables(this.#root, { discs: sizes, "most-on-a-peg": position.length, pegs, lanes: rows });
    return true;
  }

  /** @param {string} name */
  #addPeg(name) {
    const rod = make("span", "rod");
    const isButton = this.#kind !== "picture";
    const element = make(isButton ? "button" : "span", "peg", rod, make("span", "peg-name", name));
    element.dataset.column = name;
    if (isButton) element.setAttribute("type", "button");
    if (this.#kind === "game") element.dataset.peg = name;
    this.#arrow.before(element);
    this.#pegs.push({ element, rod });
  }

  /** @param {string} id */
  #addDisc(id) {
    const digits = make("span", "");
    const element = make("span", "disc", digits);
    if (this.#kind === "game") element.dataset.disc = id;
    element.setAttribute("aria-hidden", "true");
    this.#discs.push({ element, digits, size: 0, place: null, flight: null });
  }

  /**
   * @param {Disc} disc
   * @param {number} size
   */
  #resize(disc, size) {
    if (disc.size === size) return;
    disc.size = size;
    disc.element.dataset.size = disc.digits.dataset.number = String(size);
    setVariables(disc.element, { size });
  }

  /**
   * A disc that changes its colour as it flies is seen to turn over.
   * @param {View} before
   * @param {number} flightMs
   */
  #colourDiscs(before, flightMs) {
    if (!this.view.discs && !before.discs) return;
    const colours = new Map(this.view.discs?.map(([id, , colour]) => [id, colour]));
    for (const [index, { element, flight }] of this.#discs.entries()) {
      const [was, now] = [element.getAttribute("data-colour"), colours.get(index + 1) ?? null];
      setAttribute(element, "data-colour", now);
      if (was && now && was !== now && flight && flightMs) turnOver(element, was, flight);
    }
  }

  /**
   * Show one position after another. The view is already that of the last, so no input has to wait.
   * @param {string[]} positions
   */
  #play([next, ...later], moveMs = Math.min(CARRY_MS / (later.length + 1), CARRIED_MOVE_MS)) {
    this.#placeDiscs(next, moveMs);
    this.#playing = later.length ? window.setTimeout(() => this.#play(later, moveMs), moveMs) : null;
  }

  #stopPlaying() {
    if (this.#playing !== null) clearTimeout(this.#playing);
    this.#playing = null;
  }

  #skipToEnd() {
    if (this.#playing === null) return;
    this.#stopPlaying();
    this.#placeDiscs(this.view.position, 0);
  }

  #drawHandle() {
    const { handle, position } = this.view;
    if (handle) this.#handle ??= new Handle(this.#root);
    const stack = handle ? stackOn(position, handle.peg) : [];
    this.#handle?.draw(handle, stack.map((size) => this.#discs[size - 1].element));
  }

  /**
   * @param {string} position
   * @param {number} flightMs
   */
  #placeDiscs(position, flightMs, mostInFlight = MOST_IN_FLIGHT) {
    const stacks = this.#pegs.map((_, peg) => stackOn(position, PEG_NAMES[peg], this.view.discs));
    if (this.#kind === "picture") setVariables(this.#root, { levels: Math.max(...stacks.map((stack) => stack.length)) });
    /** @type {Map<Disc, Place>} */
    const moving = new Map();
    for (const [peg, stack] of stacks.entries()) {
      for (const [level, id] of stack.entries()) {
        const disc = this.#discs[id - 1];
        const lifted = id === this.view.lifted;
        const stays = disc.place?.peg === peg && disc.place.level === level && disc.place.lifted === lifted;
        if (!stays || disc === this.#released) moving.set(disc, { peg, level, lifted });
      }
    }
    const animated = flightMs > 0 && moving.size <= mostInFlight;
    const flying = animated ? [...moving.keys()].filter((disc) => disc !== this.#dragged?.disc) : [];
    const were = flying.map(({ element }) => element.getBoundingClientRect());
    for (const [disc, place] of moving) this.#put(disc, place);
    this.#released = null;
    if (flying.length) this.#fly(flying, were, flightMs);
  }

  /**
   * @param {Disc} disc
   * @param {Place} place
   */
  #put(disc, place) {
    const { element } = disc;
    const peg = this.#pegs[place.peg].element;
    disc.flight?.cancel();
    disc.flight = null;
    disc.place = place;
    if (element.parentNode !== peg) peg.append(element);
    if (disc === this.#released) {
      element.style.translate = "";
      element.classList.remove("dragged");
    }
    setVariables(element, { level: place.level });
    element.classList.toggle("lifted", place.lifted);
  }

  /**
   * @param {Disc[]} discs
   * @param {DOMRect[]} were
   * @param {number} flightMs
   */
  #fly(discs, were, flightMs) {
    const rod = this.#pegs[0].rod.getBoundingClientRect();
    const board = this.#root.getBoundingClientRect();
    const boxes = discs.map(({ element }) => element.getBoundingClientRect());
    // Discs that move together cross as a stack, pressed together if there is little room above the pegs.
    for (const [rank, now] of boxes.entries()) {
      const lowest = rod.top - now.height * 1.2;
      const pitch = Math.min(now.height, Math.max(lowest - board.top + now.height, 0) / boxes.length);
      const crosses = Math.abs(middleOf(were[rank]) - middleOf(now)) > board.width / this.view.pegs / 2;
      discs[rank].flight = fly(discs[rank].element, were[rank], now, crosses ? lowest - rank * pitch : null, flightMs);
    }
  }

  #markDiscs() {
    const { bright, bits, turning } = this.view;
    for (const { element, digits, size } of this.#discs) {
      element.classList.toggle("faded", bright !== null && (size < bright[0] || size > bright[1]));
      element.classList.toggle("turning", size === turning);
      setAttribute(digits, "data-bit", bits?.at(-size) ?? null);
    }
  }

  #drawArrow() {
    this.#arrow.hidden = !this.view.arrow;
    if (!this.view.arrow) return;
    const [source, target, kind] = this.view.arrow;
    setVariables(this.#arrow, { from: PEG_NAMES.indexOf(source), to: PEG_NAMES.indexOf(target) });
    this.#arrow.classList.toggle("leftward", target < source);
    for (const name of ["played", "mistake", "illegal"]) this.#arrow.classList.toggle(name, kind === name);
  }

  #label() {
    const { position, arrow, label, peg_labels, goal_peg } = this.view;
    // ARIA allows a name only on something that has a role.
    if (label && this.#root.hasAttribute("role")) setAttribute(this.#root, "aria-label", label);
    for (const [index, { element }] of this.#pegs.entries()) {
      if (this.#kind !== "picture") setAttribute(element, "aria-label", peg_labels[index] ?? null);
      element.classList.toggle("is-goal", PEG_NAMES[index] === goal_peg);
    }
    if (this.#kind !== "game") return;
    setAttribute(this.#root, "data-position", position || null);
    setAttribute(this.#root, "data-hint", arrow?.[2] === "hint" ? `${arrow[0]}--${arrow[1]}` : null);
  }

  #followPointer() {
    let aim = this.view.aim;
    if (this.#dragged) {
      const { disc, x, y } = this.#dragged;
      // Measured each time, since a new view may have moved the disc's resting place.
      disc.element.style.translate = "";
      const home = disc.element.getBoundingClientRect();
      aim = this.pegAt(x, y);
      disc.element.style.translate = `${x - middleOf(home)}px ${y - home.top - home.height / 2}px`;
    }
    this.#aimAt(aim);
  }

  /** @param {string | null} aim */
  #aimAt(aim) {
    for (const [index, { element }] of this.#pegs.entries()) element.classList.toggle("target", PEG_NAMES[index] === aim);
  }
}
