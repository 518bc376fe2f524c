// Starts Python, and the compiler if it is sent one, and answers one request with hanoi/grading/worker.py.

/**
 * @typedef {Record<"loader" | "glue" | "lock" | "stdlib" | "program", ArrayBuffer>} Files
 * @typedef {Files & { module: WebAssembly.Module, snapshot?: Uint8Array, makesSnapshot: boolean }} Parts
 */

const MOST_MEMORY = 512 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
// A worker's first run is much slower than its second, so one that is left idle judges one of these.
const REHEARSALS = {
  Python: `def f(n, a, b, c):
    if n: f(n - 1, a, c, b); print(a, "->", c); f(n - 1, b, c, a)
f(3, "A", "B", "C")`,
  C: `#include <stdio.h>
void f(int n, char a, char b, char c) { if (n) f(n - 1, a, c, b), printf("%c -> %c\\n", a, c), f(n - 1, b, a, c); }
int main() { int n; scanf("%d", &n); f(n, 'A', 'B', 'C'); }`,
};
const GATHER = `from hanoi.grading.classwork.gathering import gather
lambda files: gather({path: content.to_bytes() for path, content in files})`;
const IDLE_MS = 500;
// The frame's origin and policy already block these. Deleting them keeps a program from even trying.
const WITHHELD = [
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource", "importScripts"],
  ...["Worker", "SharedWorker", "BroadcastChannel", "indexedDB", "caches"],
];

/** @param {string} name */
function withhold(name) {
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) Reflect.deleteProperty(owner, name);
}

/** Cap Python's memory, so that a program gets a MemoryError before a phone closes the page. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @param {ArrayBuffer} bytes */
const decode = (bytes) => new TextDecoder().decode(bytes);

/**
 * One of Pyodide's two modules, run as a script, because the policy lets nothing be imported.
 * @param {ArrayBuffer} bytes
 */
function evaluate(bytes) {
  const body = decode(bytes)
    .replaceAll("import.meta.url", "location.href")
    .replace(/export default (\w+)/, "return $1")
    .replace(/export\{(\w+) as loadPyodide.*\}/, "return $1");
  return new Function(`"use strict";${body}`)();
}

/** @param {Parts} parts */
async function startPython({ module, loader, glue, lock, stdlib, program, snapshot, makesSnapshot }) {
  // Hide stack switching (JSPI), which can crash Chromium. See `hideStackSwitching` in boot.js.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  Reflect.deleteProperty(WebAssembly, "Suspender");
  withhold("importScripts"); // Pyodide refuses a worker that has it
  limitMemory();
  // Pyodide asks for two files: the library, and the WebAssembly that is already compiled.
  self.fetch = async () => new Response(stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    // Pyodide makes no room for a snapshot of a memory that had grown.
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    if (snapshot) memory.grow(Math.ceil((snapshot.length - memory.buffer.byteLength) / WASM_PAGE));
    return { module, instance };
  };
  const pyodide = await evaluate(loader)({
    createPyodideModule: evaluate(glue),
    indexURL: "file:/",
    lockFileContents: decode(lock),
    _makeSnapshot: makesSnapshot,
    _loadSnapshot: snapshot,
    stdout() {},
    stderr() {},
  });
  pyodide.FS.writeFile("/lib/program.zip", new Uint8Array(program));
  if (!snapshot) pyodide.runPython("import sys; sys.path.append('/lib/program.zip')");
  WITHHELD.forEach(withhold);
  return pyodide;
}

/**
 * Gives each student's program, as JSON.
 * @param {any} pyodide
 * @param {[path: string, content: Blob][]} files
 */
async function gather(pyodide, files) {
  const contents = [];
  for (const [path, content] of files) contents.push([path, await content.arrayBuffer()]);
  return pyodide.runPython(GATHER)(contents);
}

/**
 * Gives the function through which hanoi/languages/c works the compiler.
 * @param {{ toolchain: ArrayBuffer, llvm: WebAssembly.Module, usr: ArrayBuffer }} parts
 * @param {(error: unknown) => void} onNoMemory Python would take that for a fault of the judge's.
 */
async function openCompiler({ toolchain, ...parts }, onNoMemory) {
  const opened = await new Function(`${decode(toolchain)};return toolchain`)().openToolchain(parts);
  const ask = (/** @type {string} */ request) => {
    try {
      return opened.ask(request);
    } catch (error) {
      if (/out of memory|allocat/i.test(String(error))) onNoMemory(error);
      throw error;
    }
  };
  return { ask, getReady: opened.getReady };
}

onmessage = async ({ data, ports: [port] }) => {
  const crashed = (/** @type {unknown} */ error) => port.postMessage(["crashed", String(error)]);
  /** @type {((request: string) => string) | undefined} */
  let ask;
  let rehearsal = 0;
  /** @param {keyof typeof REHEARSALS} language */
  function rehearseWhenIdle(language, afterwards = () => {}) {
    clearTimeout(rehearsal);
    const request = JSON.stringify({ source: REHEARSALS[language], language, exercise: 0, task: "moves", discs: 3 });
    rehearsal = setTimeout(() => (answer(request, () => {}, ask), afterwards()), IDLE_MS);
  }
  onmessage = async ({ data: parts, ports: [reply] }) => {
    try {
      const compiler = await openCompiler(parts, crashed);
      ask = compiler.ask;
      reply.postMessage(["ready"]);
      rehearseWhenIdle("C", compiler.getReady);
    } catch (error) {
      reply.postMessage(["crashed", String(error)]);
    }
  };
  addEventListener("unhandledrejection", ({ reason }) => crashed(reason));
  const began = performance.now();
  const pyodide = await startPython(data);
  const { answer, warm_up: warmUp } = pyodide.pyimport("hanoi.grading.worker");
  // This tells how slow the device is, unless Python started from a snapshot.
  const tookMs = data.snapshot ? Infinity : performance.now() - began;
  if (data.makesSnapshot) {
    warmUp();
    postMessage(pyodide.makeMemorySnapshot());
  }
  port.onmessage = async ({ data: request }) => {
    clearTimeout(rehearsal);
    const onSize = (/** @type {number} */ size) => port.postMessage(["size", size]);
    try {
      port.postMessage(["done", typeof request === "string" ? answer(request, onSize, ask) : await gather(pyodide, request)]);
    } catch (error) {
      crashed(error);
    }
  };
  port.postMessage(["ready", tookMs]);
  rehearseWhenIdle("Python");
};
