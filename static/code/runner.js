// Runs one program at a time, each in a new worker, within a time limit.
import { compilerSource } from "./compiler.js";
import { downloadAll } from "./downloads.js";
import { openSandbox } from "./sandbox.js";

/**
 * @import { Packs } from "./compiler-files.js"
 * @typedef {(kind: "progress" | "done" | "failure", ...texts: string[]) => void} Notify
 * @typedef {"none" | "stored" | "download"} Compiler Whether a run needs it, and where it may come from.
 */

const START_TIMEOUT_MS = 60_000;
const COMPILE_TIMEOUT_MS = 120_000;
const LONGEST_REPORT = 8_000_000;
// Each progress report restarts the time limit, and Python can forge them, so only this many of its are accepted.
const MOST_STEPS = 150;
const TICK_MS = 250;

/**
 * How long one size may take.
 * @param {number} startMs The quickest that Python has started, which tells how slow this device is.
 */
const timeLimitMs = (startMs) => Math.min(Math.max(4 * startMs, 5000), 20_000);

/**
 * A timer that counts ticks, not clock time, so that a run does not time out while a phone is asleep.
 * @param {number} left In milliseconds.
 * @param {() => void} onTimeout
 */
function startTimer(left, onTimeout) {
  const ticking = setInterval(() => (left -= TICK_MS) <= 0 && (cancel(), onTimeout()), TICK_MS);
  const cancel = () => clearInterval(ticking);
  return { cancel, restart: (/** @type {number} */ milliseconds) => (left = milliseconds) };
}

/**
 * Waits for a worker to say that it is ready. Gives its port and how long it took, or nothing if it never is.
 * @param {(onError: () => void) => MessagePort} ask
 * @param {number} timeoutMs
 * @returns {Promise<{ port: MessagePort, tookMs: number } | undefined>}
 */
function readiness(ask, timeoutMs) {
  return new Promise((resolve) => {
    const giveUp = () => (timer.cancel(), resolve(undefined));
    const timer = startTimer(timeoutMs, giveUp);
    const port = ask(giveUp);
    port.onmessage = ({ data: [kind, value] }) => {
      timer.cancel();
      if (kind !== "ready") console.warn(value);
      resolve(kind === "ready" ? { port, tookMs: value } : undefined);
    };
  });
}

/**
 * @param {object} addresses
 * @param {Record<string, import("./downloads.js").File>} addresses.sandbox The files that the sandbox is made of.
 * @param {import("./compiler.js").CompilerAddress | null} addresses.compiler
 * @param {() => void} onDownloaded
 */
export function createRunner(addresses, onDownloaded) {
  const compiler = compilerSource(addresses.compiler);
  /** @type {Record<string, Blob> | undefined} */
  let files;
  /** @type {Awaited<ReturnType<typeof openSandbox>> | undefined} */
  let sandbox;
  /** @type {Promise<MessagePort | "download" | "not-started"> | undefined} The port of an unused worker. */
  let next;
  /** @type {WeakMap<MessagePort, Promise<unknown>>} For each worker that was given the compiler, whether it opened. */
  const equipped = new WeakMap();
  let isWarm = false;
  let isRunning = false;
  let startMs = Infinity;
  let stop = () => {};

  async function startPython() {
    if (!files) {
      files = await downloadAll(addresses.sandbox).catch((error) => void console.warn(error));
      if (!files) return "download";
      onDownloaded();
    }
    sandbox ??= await openSandbox(files);
    const python = await readiness(sandbox.replaceWorker, START_TIMEOUT_MS);
    if (python) startMs = Math.min(startMs, python.tookMs);
    else closeSandbox();
    return python?.port ?? "not-started";
  }

  function closeSandbox() {
    sandbox?.close();
    sandbox = undefined;
  }

  function spareWorker() {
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
   * @param {MessagePort} python
   * @param {Packs} packs
   */
  function equip(python, packs) {
    const box = sandbox;
    if (box && !equipped.has(python)) equipped.set(python, readiness(() => box.equipWorker(packs), COMPILE_TIMEOUT_MS));
    return equipped.get(python);
  }

  /** @param {boolean} withCompiler Only if it is stored. A worker for Python is spared opening it. */
  async function warmUp(withCompiler) {
    if (isRunning) return; // A new worker would end the one in use.
    const spare = spareWorker();
    const [python, packs] = await Promise.all([spare, withCompiler ? compiler.stored() : "missing"]);
    if (spare === next && typeof python !== "string" && typeof packs !== "string") equip(python, packs);
  }

  /**
   * Send the request and listen for the replies. The program can forge any of them, so each is validated.
   * @param {MessagePort} port
   * @param {string} request
   * @param {boolean} isCompiled
   * @param {Notify} notify
   */
  function watch(port, request, isCompiled, notify) {
    const timer = startTimer(isCompiled ? COMPILE_TIMEOUT_MS : timeLimitMs(startMs), () => end("failure", "timeout"));
    let steps = 0;
    let stage = "";
    isRunning = true;
    stop = () => {
      [stop, isRunning] = [() => {}, false];
      timer.cancel();
      port.onmessage = null;
      port.close();
      warmUp(isCompiled); // which ends this worker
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
      if (!isCompiled && ++steps > MOST_STEPS) return;
      const now = isCompiled && value === 0 ? "compiling" : "running";
      timer.restart(now === "compiling" ? COMPILE_TIMEOUT_MS : timeLimitMs(startMs));
      if (now !== stage) notify("progress", (stage = now));
    };
    port.postMessage(request);
  }

  /**
   * @param {string} request
   * @param {Compiler} needs
   * @param {Notify} notify It may still be called after the run has been stopped.
   */
  async function run(request, needs, notify) {
    stop();
    let wanted = true;
    stop = () => void (wanted = false);
    spareWorker(); // It starts while the compiler comes.
    let packs;
    if (needs === "none") compiler.cancel();
    else {
      packs = await compiler.get(needs === "download", (...texts) => notify("progress", ...texts), () => wanted);
      if (!wanted || !packs) return;
      if (typeof packs === "string") return notify("failure", packs);
    }
    if (packs || !isWarm) notify("progress", "loading");
    const python = await spareWorker();
    if (!wanted) return;
    if (typeof python === "string") return notify("failure", python);
    const isReady = !packs || (await equip(python, packs));
    if (!wanted) return;
    [next, isWarm] = [undefined, false];
    if (isReady) return watch(python, request, Boolean(packs), notify);
    closeSandbox(); // which frees its memory
    notify("failure", "compiler-failed");
  }

  return { warmUp, run, stop: () => (compiler.cancel(), stop()) };
}
