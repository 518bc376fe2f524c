// Runs an instrumented program once, and records the events of docs/trace.md.
// hanoi/languages/c/instrumenting.py puts in the calls of these hooks.
import { ConsoleStdout, Fd, WASI } from "@bjorn3/browser_wasi_shim";
import { characterOf, numberOf, valueReader } from "./values.js";

/**
 * @typedef {object} Run
 * @property {[name: string, line: number, parameters: [string, import("./values.js").Kind][]][]} functions
 * @property {string[]} typed The lines of its input.
 * @property {string[]} words Its command-line arguments.
 * @property {string[]} values What `hanoi_value` gives, by index. They are text, since they may have 64 bits.
 * @property {{ steps: number, calls: number, characters: number, depth: number }} limits
 */

/** @typedef {{ line: number, isRecorded: boolean, printing?: any[] }} Frame */

const FIRST_ADDRESS = 1024; // The linker leaves the memory below this unused, so a null pointer leads there.
const LAST_STEPS = 3000; // These are watched, to see which loop the program is in.

class Stop extends Error {}
class Keyboard extends Fd {}

/**
 * @param {WebAssembly.Module} program
 * @param {Run} run
 */
export function trace(program, { functions, typed, words, values, limits }) {
  /** @type {any[][]} */
  const events = [];
  /** @type {Frame[]} */
  const callers = [];
  /** @type {Frame} */
  let frame = { line: 0, isRecorded: false };
  /** @type {bigint[]} */
  const given = [];
  /** @type {{ event: number, line: number } | undefined} Where it first read past the end of its input. */
  let ranOut;
  let { steps, calls, characters } = limits;
  let loop = { depth: Infinity, line: 0 };
  let hasRead = false;
  const reader = valueReader(() => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);

  /** @param {string} reason */
  const stop = (reason) => {
    throw new Stop(reason);
  };

  /** @param {number} line */
  function nearTheLimit(line) {
    // The loop is in the outermost call that has run a line lately. Those above it are only waiting.
    if (callers.length < loop.depth || (callers.length === loop.depth && line < loop.line)) loop = { depth: callers.length, line };
    if (steps < 0) stop(characters < 0 ? "output" : "steps");
  }

  const hooks = {
    /** @param {number} line */
    line(line) {
      frame.line = line;
      frame.printing = undefined;
      if (--steps < LAST_STEPS) nearTheLimit(line);
    },
    /** @param {bigint} value */
    argument: (value) => void given.push(value),
    /** @param {number} index */
    call(index) {
      const [name, line, parameters] = functions[index];
      if (callers.length >= limits.depth) stop("depth");
      const isRecorded = calls-- > 0;
      if (isRecorded) {
        const named = parameters.map(([key, kind], at) => [key, reader.valueOf(given[at], key, kind)]);
        events.push(["call", frame.line, name, line, Object.fromEntries(named)]);
      }
      given.length = 0;
      callers.push(frame);
      frame = { line, isRecorded };
    },
    /** @param {number} hasValue @param {bigint} value */
    return(hasValue, value) {
      if (frame.isRecorded) events.push(["return", frame.line, hasValue ? String([numberOf(value)].flat()[0]) : null]);
      frame = callers.pop() ?? frame;
    },
    /** @param {number} address */
    touch: (address) => void (address >>> 0 < FIRST_ADDRESS && stop("pointer")),
    /** @param {number} address @param {number} isPush */
    stack: (address, isPush) => void (calls-- > 0 && events.push([isPush ? "push" : "pop", frame.line, address])),
    /** @param {number} source @param {number} target @param {number} isCarry */
    move: (source, target, isCarry) =>
      void (calls-- > 0 && events.push([isCarry ? "carry" : "move", frame.line, null, ...[source, target].map((peg) => String(characterOf(peg)))])),
    /** @param {number} index */
    value: (index) => BigInt.asIntN(64, BigInt(values[index])),
    throw: () => stop("exception"),
  };

  const decoder = new TextDecoder();
  const screen = new ConsoleStdout((bytes) => {
    const text = decoder.decode(bytes, { stream: true }).slice(0, Math.max(characters, 0));
    if ((characters -= bytes.length) < 0) steps = Math.min(steps, LAST_STEPS / 10);
    // One statement may write many pieces, as `cout` does.
    if (frame.printing && (frame.printing === events.at(-1) || !frame.printing[2].endsWith("\n"))) frame.printing[2] += text;
    else if (text) events.push((frame.printing = ["print", frame.line, text]));
  });

  let unread = new Uint8Array();
  const keyboard = new Keyboard();
  keyboard.fd_read = (size) => {
    hasRead = true;
    if (!unread.length && typed.length) {
      events.push(["prompt", frame.line, typed[0]]);
      unread = new TextEncoder().encode(typed.shift());
    }
    if (!unread.length) ranOut ??= { event: events.length, line: frame.line };
    const data = unread.subarray(0, size);
    unread = unread.subarray(size);
    return { ret: 0, data };
  };

  const system = new WASI(["program", ...words], [], [keyboard, screen, screen], { debug: false });
  const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: system.wasiImport, hanoi: hooks });
  let [stopped, trap] = ["", ""];
  try {
    system.start(/** @type {any} */ (instance));
  } catch (error) {
    [stopped, trap] = error instanceof Stop ? [error.message, ""] : ["trap", String(error)];
  }
  // Stacks are named last, so that one which is passed to a function has its parameter's name.
  for (const event of events) if (event[0] === "push" || event[0] === "pop") event[2] = reader.nameOf(event[2], "peg");
  const line = stopped === "steps" || stopped === "output" ? loop.line : frame.line;
  return { events, stopped, trap, line, has_read: hasRead, ran_out: ranOut, is_cut: calls < 0 };
}
