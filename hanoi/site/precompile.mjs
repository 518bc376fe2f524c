// Runs precompile.py in Pyodide, in the current folder: only Pyodide's own Python writes bytecode that it reads.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideModule, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(pyodideModule));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", process.cwd());
pyodide.runPython(readFileSync(script, "utf8"));
