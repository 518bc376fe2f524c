// Runs one program at a time, each in a new worker, against the clock.
import { downloadAll } from "./downloads.js";
import { openSandbox } from "./sandbox.js";

/** @typedef {(kind: "progress" | "done" | "failure", text: string) => void} Tell */

const START_PATIENCE_MS = 60_000;
const LONGEST_REPORT = 8_000_000;
// A run may report progress so many times, to put off its deadline, and then no more.
const MOST_STEPS = 40;
const TICK_MS = 250;

/**
 * How long one size may take.
 * @param {number} startMs The quickest that Python has started, which tells how slow this device is.
 */
const patienceMs = (startMs) => Math.min(Math.max(4 * startMs, 5000), 20_000);

/**
 * Counts ticks, not time, so that a phone that was asleep does not wake to find the time up.
 * @param {number} milliseconds
 * @param {() => void} ring
 */
function startTimer(milliseconds, ring) {
  let left = milliseconds;
  const ticking = setInterval(() => (left -= TICK_MS) <= 0 && (cancel(), ring()), TICK_MS);
  const cancel = () => clearInterval(ticking);
  return { cancel, restart: () => (left = milliseconds) };
}

/**
 * @param {Record<string, import("./downloads.js").File>} needed The files that the sandbox is made of.
 * @param {() => void} onDownloaded
 */
export function createRunner(needed, onDownloaded) {
  /** @type {Record<string, Blob> | undefined} */
  let files;
  /** @type {Awaited<ReturnType<typeof openSandbox>> | undefined} */
  let sandbox;
  /** @type {Promise<MessagePort | "download" | "crashed"> | undefined} The line to a worker that has run nothing. */
  let next;
  let isWarm = false;
  let startMs = Infinity;
  let stop = () => {};

  async function startPython() {
    if (!files) {
      files = await downloadAll(needed).catch((error) => void console.warn(error));
      if (!files) return "download";
      onDownloaded();
    }
    sandbox ??= await openSandbox(files);
    const port = sandbox.replaceWorker();
    /** @type {MessagePort | "crashed"} */
    const python = await new Promise((resolve) => {
      const timer = startTimer(START_PATIENCE_MS, () => resolve("crashed"));
      port.onmessage = ({ data: [kind, value] }) => {
        timer.cancel();
        if (kind === "ready") startMs = Math.min(startMs, value);
        else console.warn(value);
        resolve(kind === "ready" ? port : "crashed");
      };
    });
    if (python === "crashed") closeSandbox();
    return python;
  }

  function closeSandbox() {
    sandbox?.close();
    sandbox = undefined;
  }

  function warmUp() {
    next ??= startPython()
      .catch((error) => (console.warn(error), /** @type {const} */ ("crashed")))
      .then((python) => {
        isWarm = typeof python !== "string";
        if (!isWarm) next = undefined;
        return python;
      });
    return next;
  }

  /**
   * Whatever comes from the worker may be the program's own doing, and is trusted with nothing.
   * @param {MessagePort} port
   * @param {string} request
   * @param {Tell} tell
   */
  function watch(port, request, tell) {
    const timer = startTimer(patienceMs(startMs), () => end("failure", "timeout"));
    let steps = 0;
    stop = () => {
      stop = () => {};
      timer.cancel();
      port.onmessage = null;
      port.close();
      warmUp(); // which ends this worker
    };
    /** @type {Tell} */
    const end = (kind, text) => {
      if (kind === "failure") closeSandbox(); // its process may have died with the program
      stop();
      tell(kind, text);
    };
    port.onmessage = ({ data }) => {
      const [kind, value] = Array.isArray(data) ? data : [];
      if (kind === "done" && typeof value === "string" && value.length <= LONGEST_REPORT) return end("done", value);
      if (kind !== "size" || !Number.isSafeInteger(value) || value < 0) return end("failure", "crashed");
      if (++steps > MOST_STEPS) return;
      timer.restart();
      tell("progress", String(value));
    };
    port.postMessage(request);
  }

  /**
   * @param {string} request
   * @param {Tell} tell
   */
  async function run(request, tell) {
    stop();
    let wanted = true;
    stop = () => void (wanted = false);
    if (!isWarm) tell("progress", "loading");
    const python = await warmUp();
    if (!wanted) return;
    if (typeof python === "string") return tell("failure", python);
    [next, isWarm] = [undefined, false];
    watch(python, request, tell);
  }

  return { warmUp, run, stop: () => stop() };
}
