// The toolchain for `hanoi grade`: a request on each line of stdin, and its answer on a line of stdout.
// Files that are named as arguments are saved at the end, for the step that prepares the compiler.
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { openToolchain } from "./toolchain.js";

async function serve() {
  const llvm = await WebAssembly.compile(readFileSync("llvm.wasm"));
  const toolchain = await openToolchain({ llvm, usr: new Uint8Array(readFileSync("usr.tar")).buffer });
  for await (const request of createInterface({ input: process.stdin })) console.log(toolchain.ask(request));
  for (const name of process.argv.slice(2)) writeFileSync(name, toolchain.file(name));
}

serve();
