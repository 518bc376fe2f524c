// Hosts Clang and the programs that it makes, in the page's worker and under Node. hanoi/languages/c decides what they do.
import { Application, Exit, WriteStream, instantiate, unpackTarFilesystem } from "clang";
import { trace } from "./tracer.js";

/** @import { Tree } from "clang" */

const SMALL_MODULES = ["llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const MOST_ERRORS = 100_000; // characters

// The package copies a whole file at each write, so a program with a large array would take half a minute.
WriteStream.prototype.write = function (bytes) {
  const { data } = this.file;
  const length = Math.max(data.length, Number(this.offset) + bytes.length);
  const hasRoom = length <= data.buffer.byteLength;
  this.file.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * length), 0, length);
  if (!hasRoom) this.file.data.set(data);
  this.file.data.set(bytes, Number(this.offset));
  this.offset += BigInt(bytes.length);
};

/** @param {{ llvm: WebAssembly.Module, usr: ArrayBuffer }} parts */
export async function openToolchain({ llvm, usr }) {
  const folders = unpackTarFilesystem(usr);
  /** @type {Record<string, WebAssembly.Module>} */
  const modules = { "llvm.core.wasm": llvm };
  for (const name of SMALL_MODULES) modules[name] = await WebAssembly.compile(/** @type {BufferSource} */ (folders[name]));
  const tools = new Application({ modules: () => modules, filesystem: () => ({ usr: folders }) }, instantiate, "llvm");
  await tools.run(null, {}, { fetchProgress() {} });
  /** @type {Tree} */
  let files = {};
  /** @type {Record<string, WebAssembly.Module>} */
  const programs = {};

  /** @param {{ words: string[], given: Record<string, string>, wanted?: string }} request */
  function runTool({ words, given, wanted }) {
    const decoder = new TextDecoder();
    let errors = "";
    const stderr = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes && errors.length < MOST_ERRORS) errors += decoder.decode(bytes, { stream: true });
    };
    delete files[words[words.indexOf("-o") + 1]]; // This file system writes over a file without shortening it.
    try {
      files = tools.run(words, { ...files, ...given }, { synchronously: true, decodeASCII: false, stdout: stderr, stderr });
    } catch (error) {
      if (error instanceof Exit) return { failed: true, errors };
      throw error;
    }
    return { failed: false, errors, text: wanted && decoder.decode(/** @type {Uint8Array} */ (files[wanted])) };
  }

  /** @param {{ file: string, name: string }} request */
  function load({ file, name }) {
    programs[name] = new WebAssembly.Module(/** @type {BufferSource} */ (files[file]));
    return {};
  }

  /** @type {Record<string, (request: any) => object>} */
  const actions = { tool: runTool, load, run: (request) => trace(programs[request.name], request) };
  return {
    /** @param {string} request JSON, as the answer is. */
    ask(request) {
      const fields = JSON.parse(request);
      return JSON.stringify(actions[fields.action](fields));
    },
    /** @param {string} name */
    file: (name) => /** @type {Uint8Array} */ (files[name]),
  };
}
