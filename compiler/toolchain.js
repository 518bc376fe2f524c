// Hosts Clang and the programs that it makes, in the page's worker and under Node. hanoi/languages/c decides what they do.
import { Environment, Exit, WriteStream, directoryFromTree, instantiate, unpackTarFilesystem } from "clang";
import { trace } from "./tracer.js";

const SMALL_MODULES = ["llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const TOOLS_A_BUILD = 3;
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
  const root = directoryFromTree({ usr: folders });
  /** @type {Record<string, WebAssembly.Module>} */
  const programs = {};
  /** @type {ReturnType<typeof newTool>[]} */
  const spareTools = [];

  /** LLVM, started and waiting for its one command. */
  function newTool() {
    const environment = Object.assign(new Environment(), { root, stdin: null });
    const imports = { runtime: environment.exports };
    const { run } = instantiate((name) => modules[name], imports, (module, given) => new WebAssembly.Instance(module, given));
    return { environment, run };
  }

  /** @param {{ words: string[], given: Record<string, string>, wanted?: string }} request */
  function runTool({ words, given, wanted }) {
    const [decoder, { environment, run }] = [new TextDecoder(), spareTools.pop() ?? newTool()];
    let errors = "";
    environment.args = ["llvm", ...words];
    environment.stdout = environment.stderr = (bytes) => {
      if (bytes && errors.length < MOST_ERRORS) errors += decoder.decode(bytes, { stream: true });
    };
    delete root.files[words[words.indexOf("-o") + 1]]; // This file system writes over a file without shortening it.
    Object.assign(root.files, directoryFromTree(given).files);
    try {
      run.run();
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      if (error.code) return { failed: true, errors };
    }
    return { failed: false, errors, text: wanted && decoder.decode(root.files[wanted].data) };
  }

  /** @param {{ file: string, name: string }} request */
  function load({ file, name }) {
    programs[name] = new WebAssembly.Module(/** @type {BufferSource} */ (root.files[file].data));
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
    file: (name) => root.files[name].data,
    /** Starting a tool takes a third of its time, so a host that is idle does that ahead. */
    getReady() {
      while (spareTools.length < TOOLS_A_BUILD) spareTools.push(newTool());
    },
  };
}
