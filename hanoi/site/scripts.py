"""The page's JavaScript and CSS, made ready to publish.

With npm, esbuild bundles and minifies them. Without npm there is no esbuild, so the site carries the source
modules as they are, and an import map finds CodeMirror on the CDN.
"""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.site.npm import CDN, browser_versions, esbuild_in, shipped_packages
from hanoi.site.places import STATIC, hashed_file, hashed_folder, integrity

_ON_DEMAND = {"editor": "code/rich-editor.js", "runner": "code/runner.js"}
_FONT = "@fontsource-variable/nunito"
_ALPHABETS = {"ru": "cyrillic", "vi": "vietnamese"}  # A browser fetches one only when it shows its letters.
_FONT_FACE = (
    '@font-face{{font-family:"Nunito Variable";font-weight:200 1000;font-display:swap;src:url({url}){more}}}'
)
# The import map needs each package's module. CodeMirror's and Lezer's own are all at dist/index.js.
_EDITOR_SCOPES = ("@codemirror/", "@lezer/")
_EDITOR_HELPERS = {
    "@marijn/find-cluster-break": "src/index.js",
    "crelt": "index.js",
    "style-mod": "src/style-mod.js",
    "w3c-keyname": "index.js",
}


class Scripts(NamedTuple):
    boot: str  # This and the next two are HTML for index.html.
    style: str
    board: str
    allowed_scripts: list[str]  # This and the next are sources for the content security policy.
    allowed_style: str
    frame: str  # This and the next two are the text of a script.
    worker: str
    service_worker: str
    files: dict[str, bytes]  # Every visit fetches these.
    language_files: dict[str, dict[str, bytes]]  # by the code of the language that needs them
    code_files: dict[str, bytes]  # Only the Code tab fetches these.
    code_modules: dict[str, str]  # the addresses of the editor and the runner


def _font(modules: Path, alphabet: str) -> tuple[str, bytes]:
    file = modules / _FONT / "files" / f"nunito-{alphabet}-wght-normal.woff2"
    return hashed_file("nunito" if alphabet == "latin" else alphabet, ".woff2", file.read_bytes())


def bundled_scripts(modules: Path) -> Scripts:
    def bundle(entry: str, *options: str) -> str:
        return esbuild(modules, entry, *options)

    boot, board, style = bundle("boot.js"), bundle("main.js"), bundle("css/main.css")
    font, font_file = _font(modules, "latin")
    style += _FONT_FACE.format(url=font, more="")
    letters = json.loads((modules / _FONT / "unicode.json").read_bytes())
    alphabets = {code: _font(modules, name) for code, name in _ALPHABETS.items()}
    for code, (url, _) in alphabets.items():
        style += _FONT_FACE.format(url=url, more=f";unicode-range:{letters[_ALPHABETS[code]]}")
    on_demand = {
        name: hashed_file(name, ".js", bundle(entry, "--format=esm").encode())
        for name, entry in _ON_DEMAND.items()
    }
    return Scripts(
        boot=f"<script>{boot}</script>",
        style=f"<style>{style}</style>",
        board=f"<script>{board}</script>",
        allowed_scripts=[policy_hash(boot), policy_hash(board)],
        allowed_style=policy_hash(style),
        frame=bundle("code/frame.js"),
        worker=bundle("code/worker.js"),
        service_worker=bundle("sw.js"),
        files={font: font_file},
        language_files={code: dict([file]) for code, file in alphabets.items()},
        code_files=dict(on_demand.values()),
        code_modules={name: address for name, (address, _) in on_demand.items()},
    )


def unbundled_scripts() -> Scripts:
    paths = sorted([*STATIC.rglob("*.js"), *STATIC.rglob("*.css")])
    sources = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    folder, files = hashed_folder("static", sources)
    import_map = json.dumps({"imports": _editor_addresses()})
    return Scripts(
        boot=f'<script type="importmap">{import_map}</script>'
        f'<script type="module" src="{folder}boot.js"></script>',
        style=f'<link rel="stylesheet" href="{folder}css/main.css">'
        f'<link rel="stylesheet" href="{CDN}/npm/{_FONT}@{shipped_packages()[_FONT]}/wght.css">',
        board=f'<script type="module" src="{folder}main.js"></script>',
        allowed_scripts=[policy_hash(import_map)],
        allowed_style="'self'",
        # These three import nothing, so they run as they are written.
        frame=(STATIC / "code" / "frame.js").read_text("utf-8"),
        worker=(STATIC / "code" / "worker.js").read_text("utf-8"),
        service_worker=(STATIC / "sw.js").read_text("utf-8"),
        files=files,
        language_files={},
        code_files={},
        code_modules={name: folder + entry for name, entry in _ON_DEMAND.items()},
    )


def policy_hash(inline: str) -> str:
    """The source by which a content security policy allows an inline script or style."""
    return f"'{integrity(inline.encode())}'"


def esbuild(modules: Path, entry: str, *options: str) -> str:
    command = [
        str(esbuild_in(modules)),
        entry,
        *("--bundle", "--minify", "--charset=utf8", "--log-level=error", *options),
        "--legal-comments=none",  # licenses.txt has the notices.
        f"--target={','.join(name + version for name, version in browser_versions().items())}",
    ]
    # The packages may be in the user's cache, far from the sources.
    environment = os.environ | {"NODE_PATH": str(modules)}
    done = subprocess.run(command, cwd=STATIC, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise HanoiError("bundler", reason=" ".join(done.stderr.split())[:300])
    return done.stdout.strip()


def _editor_addresses() -> dict[str, str]:
    return {
        name: f"{CDN}/npm/{name}@{version}/{_EDITOR_HELPERS.get(name, 'dist/index.js')}"
        for name, version in shipped_packages().items()
        if name.startswith(_EDITOR_SCOPES) or name in _EDITOR_HELPERS
    }
