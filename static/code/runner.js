// Runs one program at a time, each in a new worker, within a time limit.
import { compilerSource } from "./compiler.js";
import { downloadAll } from "./downloads.js";
import { openSandbox } from "./sandbox.js";

/**
 * @import { Packs } from "./compiler-files.js"
 * @typedef {(kind: "progress" | "done" | "failure", ...texts: string[]) => void} Notify
 * @typedef {string | [path: string, content: Blob][]} Request A program to judge, or a class's files to unpack.
 * @typedef {"none" | "stored" | "download"} Compiler Whether a run needs it, and where it may come from.
 */

const START_TIMEOUT_MS = 60_000;
const COMPILE_TIMEOUT_MS = 120_000;
const UNPACK_TIMEOUT_MS = 120_000;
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
 * @param {boolean} isForClass Then workers start from a snapshot, and one that has run no Python is used again.
 */
export function createRunner(addresses, onDownloaded, isForClass) {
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
  let isClosed = false;
  let startMs = Infinity;
  let stop = () => {};

  async function startPython() {
    if (!files) {
      files = await downloadAll(addresses.sandbox).catch((error) => void console.warn(error));
      if (!files) return "download";
      onDownloaded();
    }
    sandbox ??= await openSandbox(files, isForClass);
    if (isClosed) return closeSandbox(), "not-started";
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
    if (isRunning || isClosed) return; // A new worker would end the one in use.
    const spare = spareWorker();
    const [python, packs] = await Promise.all([spare, withCompiler ? compiler.stored() : "missing"]);
    if (spare === next && typeof python !== "string" && typeof packs !== "string") equip(python, packs);
  }

  /**
   * Send the request and listen for the replies. The program can forge any of them, so each is validated.
   * @param {MessagePort} port
   * @param {Request} request
   * @param {boolean} isCompiled
   * @param {Notify} notify
   */
  function watch(port, request, isCompiled, notify) {
    const isProgram = typeof request === "string";
    const firstLimitMs = isCompiled ? COMPILE_TIMEOUT_MS : isProgram ? timeLimitMs(startMs) : UNPACK_TIMEOUT_MS;
    const timer = startTimer(firstLimitMs, () => end("failure", "timeout"));
    let isSpare = false;
    let steps = 0;
    let stage = "";
    isRunning = true;
    stop = () => {
      [stop, isRunning] = [() => {}, false];
      timer.cancel();
      port.onmessage = null;
      if (isSpare) [next, isWarm] = [Promise.resolve(port), true];
      else port.close();
      warmUp(isCompiled); // which ends this worker, unless it is the spare
    };
    /** @type {Notify} */
    const end = (kind, text) => {
      if (kind === "failure") closeSandbox(); // its process may have died with the program
      else isSpare = isForClass && isCompiled; // C runs in a WebAssembly of its own, and cannot touch the worker.
      stop();
      notify(kind, text);
    };
    port.onmessage = ({ data }) => {
      const [kind, value] = Array.isArray(data) ? data : [];
      const isAnswer = kind === "done" && typeof value === "string";
      if (isAnswer && (value.length <= LONGEST_REPORT || !isProgram)) return end("done", value);
      if (kind !== "size" || !Number.isSafeInteger(value) || value < 0) return end("failure", "crashed");
      if (!isCompiled && ++steps > MOST_STEPS) return;
      const now = isCompiled && value === 0 ? "compiling" : "running";
      timer.restart(now === "compiling" ? COMPILE_TIMEOUT_MS : timeLimitMs(startMs));
      if (now !== stage) notify("progress", (stage = now));
    };
    port.postMessage(request);
  }

  /**
   * @param {Request} request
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

  function close() {
    isClosed = true;
    compiler.cancel();
    stop();
    closeSandbox();
  }

  return { warmUp, run, close, stop: () => (compiler.cancel(), stop()) };
}
