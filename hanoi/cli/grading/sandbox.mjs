// Answers one request on stdin with hanoi/grading/worker.py, in Pyodide. With "prepare", it makes the snapshot.
//
// Three things keep a program in. It runs as WebAssembly, with files that exist only in memory. The JavaScript
// that it can reach is a bare context, which holds no object of Node's and can make no code from text. And Node
// itself may read only this folder, and may write nothing and start nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";

const context = createContext(Object.create(null), { codeGeneration: { strings: false, wasm: true } });
const beside = (name) => new URL(name, import.meta.url);
const inside = (code) => runInContext(code, context);

/** Copies a file into an array that the context has made, so that no object of ours goes in. */
function handIn(name) {
  const bytes = readFileSync(beside(name));
  const copy = inside(`(globalThis.files ??= {})[${JSON.stringify(name)}] = new Uint8Array(${bytes.length})`);
  Uint8Array.prototype.set.call(copy, bytes);
}

/** One of Pyodide's two modules, as an expression. */
function asScript(name) {
  const body = readFileSync(beside(name), "utf8")
    .replaceAll("import.meta.url", '""')
    .replace(/export default (\w+)/, "return $1")
    .replace(/export\{(\w+) as loadPyodide.*\}/, "return $1");
  return `(function () {"use strict";${body}\n})()`;
}

/** Runs inside: the little that Pyodide expects of a JavaScript shell. */
function furnish() {
  const ignore = () => {};
  const { files } = globalThis;
  const letter = () => String.fromCharCode(65 + Math.random() * 26);
  const randomBase64 = (bytes) =>
    Array.from({ length: Math.ceil((4 * bytes) / 3) }, letter).join("") + "=".repeat((3 - (bytes % 3)) % 3);
  Object.assign(globalThis, {
    read: ignore,
    load: ignore,
    readbuffer: (path) => files[path.split("/").pop()].buffer,
    setTimeout: () => 0,
    clearTimeout: ignore,
    performance: { now: () => Date.now(), timeOrigin: 0 },
    // Pyodide asks a shell for random bytes in base64, and gets no more than that from this one.
    os: { system: (_, [, command]) => randomBase64(Number(command.match(/\d+/)[0])) },
  });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > 512 * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** Runs inside, once Emscripten has settled on decoding text by itself. Pyodide needs only this much of the two. */
function addTextCodecs() {
  globalThis.TextDecoder = class {
    decode = (bytes) => decodeURIComponent(Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""));
  };
  globalThis.TextEncoder = class {
    encodeInto(ascii, bytes) {
      bytes.set(Array.from(ascii, (letter) => letter.charCodeAt(0)));
      return { written: ascii.length };
    }
  };
}

/** Runs inside. */
async function startPython(loadPyodide, createModule, afterCreating, info) {
  const { files } = globalThis;
  const pyodide = await loadPyodide({
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      if (files.snapshot) module.growMemory(files.snapshot.length); // Pyodide does not make room for it.
      afterCreating();
      return module;
    },
    indexURL: "/",
    lockFileContents: { info, packages: {} },
    stdout() {},
    stderr() {},
    ...(files.snapshot ? { _loadSnapshot: files.snapshot } : { _makeSnapshot: true }),
  });
  pyodide.FS.writeFile("/lib/program.zip", files["program.zip"]);
  globalThis.pyodide = pyodide;
}

// Node would print the whole of Pyodide's one line before the error.
process.on("uncaughtException", (error) => (console.error(String(error)), process.exit(1)));
const isPreparing = process.argv[2] === "prepare";
["pyodide.asm.wasm", "python_stdlib.zip", "program.zip", ...(isPreparing ? [] : ["snapshot"])].forEach(handIn);
inside(`(${furnish})()`);
const { info } = JSON.parse(readFileSync(beside("pyodide-lock.json"), "utf8"));
const given = [asScript("pyodide.mjs"), asScript("pyodide.asm.mjs"), addTextCodecs, JSON.stringify(info)];
await inside(`(${startPython})(${given.join(", ")})`);
const python = (code) => inside(`pyodide.runPython(${JSON.stringify(code)})`);
if (isPreparing) {
  python("import sys; sys.path.append('/lib/program.zip'); from hanoi.grading import worker; worker.warm_up()");
  writeFileSync(beside("snapshot"), inside("pyodide.makeMemorySnapshot()"));
} else {
  let answer;
  try {
    answer = python(`worker.answer(${JSON.stringify(readFileSync(0, "utf8"))}, int)`);
  } catch {
    // What it threw is the program's own, and is not touched.
  }
  if (typeof answer === "string") writeFileSync(1, answer);
  process.exit(typeof answer === "string" ? 0 : 1);
}
