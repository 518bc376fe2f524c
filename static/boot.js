// Starts Python. The build bundles this into a script at the top of index.html, so that it runs from the first bytes.
import { followOptions, frameScope } from "./boot/course.js";
import { download } from "./boot/downloads.js";
import { fail, failUnlessDamaged, succeed, watchForFailure } from "./boot/failure.js";
import { files } from "./boot/files.js";
import { keepOffline, keepOnceUsed } from "./boot/offline.js";
import { absolute, parsed } from "./boot/page.js";
import { catalogText, knownLanguage, languageNames, loadLanguage, sentence, startText, translate } from "./boot/text.js";

const root = document.documentElement;

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("hanoi-game:settings")) ?? {};
  } catch {
    return {};
  }
}

function ready() {
  succeed();
  setTimeout(keepOffline, 300);
}

// PyScript waits for IndexedDB, to cache packages that we do not use, and never starts if it is blocked.
// An empty stand-in spares the wait, and leaves nothing behind on an origin that other sites share.
function standInForIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const database = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }) };
  Reflect.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
}

// Where it can, Pyodide runs Python on a stack of its own (JSPI), and Chromium's memory samplers now and then
// read past the end of that and kill the tab. Nothing here needs it.
function hideStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;
}

async function startPython() {
  const { hooks } = await import(absolute(files.pyscript));
  hooks.main.onReady.add((python) => {
    const sys = python.interpreter.pyimport("sys");
    sys.path.insert(0, "/home/pyodide/app.zip");
    // A precompiled site brings PyScript's package, which PyScript would first write out as source.
    if (sys.modules.has("sitecustomize")) python.runAsync = async (code) => python.interpreter.runPython(code);
  });
}

function start() {
  const downloaded = download();

  async function failWhileLoading(error) {
    if (root.dataset.state === "ready" && !error?.pyodide_fatal_error) return;
    const message = error?.message ?? error;
    if (/import(ed|ing)? (a )?module/i.test(message)) return fail("download", message);
    await downloaded; // a download that fails knows the cause better
    if (error instanceof WebAssembly.CompileError) failUnlessDamaged("wasm", message);
    else failUnlessDamaged(error instanceof SyntaxError ? "short" : "crashed", message);
  }

  standInForIndexedDB();
  hideStackSwitching();
  addEventListener("error", (event) => failWhileLoading(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => failWhileLoading(event.reason));
  addEventListener("py:done", () => failWhileLoading(""), true);
  parsed.then(startPython).catch(failWhileLoading);
}

const settings = storedSettings();
root.dataset.theme = settings.theme ?? "auto";
const browserLanguage = () => knownLanguage(navigator.languages);
window.hanoiBoot = {
  ...{ ready, fail, keepOnceUsed, frameScope: frameScope() },
  ...{ translate, sentence, browserLanguage, languageNames, catalogText, loadLanguage },
};
followOptions();
startText(settings.lang);
watchForFailure();

if (location.protocol === "file:") fail("file");
else if (!window.DecompressionStream) fail("old");
else if (!window.WebAssembly?.compileStreaming) fail("wasm");
else start();
