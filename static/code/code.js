// The Code tab's loader, which is inside index.html. It fetches the editor and the runner when they are first needed.
import { chosenFiles } from "./chosen-files.js";
import { plainEditor } from "./plain-editor.js";

/** @import { Editor, EditorEvents, EditorView } from "./plain-editor.js" */

/** @type {Record<string, number>} */
const failures = { editor: 0, runner: 0 };
let isRunnerWanted = false;

const addresses = () => JSON.parse(document.getElementById("code-files")?.textContent ?? "");
const keepOffline = () => window.hanoiBoot.keepOnceUsed("code");

/** @param {"editor" | "runner"} name */
async function load(name) {
  const address = new URL(addresses()[name], location.href);
  // A browser remembers an import that failed, so each new try needs an address of its own.
  if (failures[name]) address.search = String(failures[name]);
  try {
    return await import(address.href);
  } catch (error) {
    failures[name] += 1;
    throw error;
  }
}

/**
 * A text area at once, and CodeMirror in its place as soon as that has come.
 * @param {HTMLElement} host
 * @param {EditorEvents["change"]} change
 * @param {EditorEvents["run"]} run
 */
export function mountEditor(host, change, run) {
  const events = { change, run };
  const plain = plainEditor(host, events);
  /** @type {Editor} */
  let editor = plain;
  /** @type {EditorView | undefined} */
  let shown;

  async function upgrade() {
    const { richEditor } = await load("editor");
    // A runner asks for this when it has its own files, so that none is fetched twice.
    if (!isRunnerWanted) keepOffline();
    await plain.atRest();
    editor = richEditor(host, events, plain.draft(), shown);
    plain.remove();
  }

  return {
    /** @param {string} json */
    show(json) {
      const before = shown;
      editor.show((shown = JSON.parse(json)), before);
      if (!before) upgrade().catch(console.warn);
    },
    /** @param {number} [line] */
    focus: (line) => editor.focus(line),
  };
}

/**
 * `notify` is given "progress", and at last "done" or "failure", each with its texts.
 * @param {import("./runner.js").Notify} notify
 * @param {boolean} isForClass
 */
export function mountRunner(notify, isForClass) {
  /** @type {Promise<ReturnType<typeof import("./runner.js").createRunner>> | undefined} */
  let runner;
  let turn = 0;
  /** @type {boolean | undefined} */
  let warmedWithCompiler;
  let runnerHasCome = false;

  function loaded() {
    isRunnerWanted = true;
    runner ??= load("runner").then(({ createRunner }) => createRunner(addresses(), keepOffline, isForClass));
    runner.then(() => (runnerHasCome = true), () => (runner = undefined));
    return runner;
  }

  /**
   * @param {import("./runner.js").Request} request
   * @param {import("./runner.js").Compiler} compiler
   */
  function run(request, compiler) {
    const mine = ++turn;
    /** @type {typeof notify} */
    const notifyIfWanted = (...news) => void (turn === mine && notify(...news));
    if (!runnerHasCome) queueMicrotask(() => notifyIfWanted("progress", "loading"));
    loaded().then(
      ({ run }) => void (turn === mine && run(request, compiler, notifyIfWanted)),
      () => notifyIfWanted("failure", "download"),
    );
  }

  return {
    /**
     * Start loading, unless that was just asked for. If the download fails, the next run tries again.
     * @param {boolean} withCompiler
     */
    warmUp(withCompiler) {
      if (withCompiler !== warmedWithCompiler) loaded().then(({ warmUp }) => warmUp(withCompiler), console.warn);
      warmedWithCompiler = withCompiler;
    },
    run,
    /** @param {string} wanted JSON: for each of the chosen files, whether its content is needed. */
    unpack(wanted) {
      const isWanted = JSON.parse(wanted);
      run(chosenFiles().map(({ path, file }, index) => [path, isWanted[index] ? file : new Blob()]), "none");
    },
    close() {
      turn += 1;
      runner?.then(({ close }) => close(), console.warn);
      runner = undefined;
    },
    stop() {
      turn += 1;
      runner?.then(({ stop }) => stop(), console.warn);
    },
  };
}
