"""Running a script in the page's own Python, under Node."""

import gzip
import json
import subprocess

from hanoi.site.places import SOURCES

RUNNER = """
import { readFileSync } from "node:fs";
const { loadPyodide } = await import(process.argv[1]);
const pyodide = await loadPyodide(JSON.parse(process.argv[2]));
pyodide.mountNodeFS("/job", process.cwd());
pyodide.mountNodeFS("/project", process.argv[3]);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path += ['/job/app.zip']");
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def run_in_pyodide(site, folder, script):
    """What the script prints, read as JSON. It has the site's own package and trimmed library.

    The site's archives are in /job, and the project's sources in /project.
    """
    for name in ("stdlib", "app"):
        (pack,) = site.glob(f"assets/{name}-*")
        (folder / f"{name}.zip").write_bytes(gzip.decompress(pack.read_bytes()))
    options = {"stdLibURL": str(folder / "stdlib.zip")}
    pyodide = (SOURCES / "node_modules" / "pyodide" / "pyodide.mjs").as_uri()
    command = ["node", "--input-type=module", "--eval", RUNNER, pyodide, json.dumps(options), SOURCES]
    done = subprocess.run(command, input=script, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
