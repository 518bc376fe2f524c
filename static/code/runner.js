// Runs one program at a time, each in a new worker, within a time limit.
import { downloadAll } from "./downloads.js";
import { openSandbox } from "./sandbox.js";

/** @typedef {(kind: "progress" | "done" | "failure", text: string) => void} Notify */

const START_TIMEOUT_MS = 60_000;
const LONGEST_REPORT = 8_000_000;
// Each progress report restarts the time limit, so only this many are accepted.
const MOST_STEPS = 150;
const TICK_MS = 250;

/**
 * How long one size may take.
 * @param {number} startMs The quickest that Python has started, which tells how slow this device is.
 */
const timeLimitMs = (startMs) => Math.min(Math.max(4 * startMs, 5000), 20_000);

/**
 * A timer that counts ticks, not clock time, so that a run does not time out while a phone is asleep.
 * @param {number} milliseconds
 * @param {() => void} onTimeout
 */
function startTimer(milliseconds, onTimeout) {
  let left = milliseconds;
  const ticking = setInterval(() => (left -= TICK_MS) <= 0 && (cancel(), onTimeout()), TICK_MS);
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
  /** @type {Promise<MessagePort | "download" | "not-started"> | undefined} The port of an unused worker. */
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
    const { replaceWorker } = sandbox;
    /** @type {MessagePort | "not-started"} */
    const python = await new Promise((resolve) => {
      const giveUp = () => (timer.cancel(), resolve("not-started"));
      const timer = startTimer(START_TIMEOUT_MS, giveUp);
      const port = replaceWorker(giveUp);
      port.onmessage = ({ data: [kind, value] }) => {
        timer.cancel();
        if (kind === "ready") startMs = Math.min(startMs, value);
        else console.warn(value);
        resolve(kind === "ready" ? port : "not-started");
      };
    });
    if (python === "not-started") closeSandbox();
    return python;
  }

  function closeSandbox() {
    sandbox?.close();
    sandbox = undefined;
  }

  function warmUp() {
    next ??= startPython()
      .catch((error) => (console.warn(error), /** @type {const} */ ("not-started")))
      .then((python) => {
        isWarm = typeof python !== "string";
        if (!isWarm) next = undefined;
        return python;
      });
    return next;
  }

  /**
   * Send the request and listen for the replies. The program can forge any of them, so each is validated.
   * @param {MessagePort} port
   * @param {string} request
   * @param {Notify} notify
   */
  function watch(port, request, notify) {
    const timer = startTimer(timeLimitMs(startMs), () => end("failure", "timeout"));
    let steps = 0;
    stop = () => {
      stop = () => {};
      timer.cancel();
      port.onmessage = null;
      port.close();
      warmUp(); // which ends this worker
    };
    /** @type {Notify} */
    const end = (kind, text) => {
      if (kind === "failure") closeSandbox(); // its process may have died with the program
      stop();
      notify(kind, text);
    };
    port.onmessage = ({ data }) => {
      const [kind, value] = Array.isArray(data) ? data : [];
      if (kind === "done" && typeof value === "string" && value.length <= LONGEST_REPORT) return end("done", value);
      if (kind !== "size" || !Number.isSafeInteger(value) || value < 0) return end("failure", "crashed");
      if (++steps > MOST_STEPS) return;
      timer.restart();
      notify("progress", String(value));
    };
    port.postMessage(request);
  }

  /**
   * @param {string} request
   * @param {Notify} notify
   */
  async function run(request, notify) {
    stop();
    let wanted = true;
    stop = () => void (wanted = false);
    if (!isWarm) notify("progress", "loading");
    const python = await warmUp();
    if (!wanted) return;
    if (typeof python === "string") return notify("failure", python);
    [next, isWarm] = [undefined, false];
    watch(python, request, notify);
  }

  return { warmUp, run, stop: () => stop() };
}
