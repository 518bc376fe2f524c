"""The finished index.html: one file with its text, styles and loader inside, so that it draws at once."""

import json
import re
import zlib
from html import escape

from hanoi.site.code_tab import CodeTab
from hanoi.site.places import SOURCES, integrity
from hanoi.site.runtime import Runtime
from hanoi.site.scripts import Scripts, policy_hash
from hanoi.site.translations import Translations, english_beginning_with
from hanoi.text.language import language

# "!" turns a plugin off, and saves its download.
_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
# The beginnings of the keys that the page needs before Python: its fixed text, and what premoves say.
_BOOT_KEYS = (
    *("page.", "peg.", "puzzle.", "error.empty-peg", "error.larger-on-smaller"),
    *("status.goal", "status.picked", "status.put-back", "status.moved", "status.solved"),
    *(
        "error.forbidden-move",
        "board.directions",
        "challenge.",
        "level.",
        "daily.",
        "rules.",
        "score.",
        "price.",
    ),
)


def finished_html(
    runtime: Runtime, scripts: Scripts, code_tab: CodeTab, languages: Translations, challenges: object
) -> str:
    html = _with_english((SOURCES / "index.html").read_text("utf-8"))
    plugins = {"plugins": [f"!{plugin}" for plugin in _PLUGINS]}
    config = {
        **plugins,
        "interpreter": _relative(runtime.pyodide) + "pyodide.mjs",
        "files": {_relative(runtime.app): "./app.zip"},
    }
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(scripts, runtime.host)}">',
        _data("boot-files", _boot_files(runtime)),
        _data("boot-languages", languages.listing),
        scripts.boot,
        *(f'<link rel="modulepreload" href="{address}">' for address in runtime.scripts),
        scripts.style,
    ]
    no_script = "".join(f'<p lang="{code}">{escape(text)}</p>' for code, text in languages.no_script.items())
    slots = {
        "head": "\n".join(head),
        "no-script": no_script,
        "board": scripts.board,
        # PyScript fetches plugins for MicroPython too, though no script uses it.
        "plugins": f"<mpy-config hidden>{_json(plugins)}</mpy-config>",
        "text": _data("boot-text", english_beginning_with(*_BOOT_KEYS))
        + _data("code-files", code_tab.addresses)
        + _data("challenges", challenges),
    }
    html = re.sub(r"(?s)<!-- source only -->.*?<!-- end -->\s*", "", html)
    html = re.sub(r"(?m)^ +", "", html)
    html = html.replace('<script type="py">', f'<script type="py" config="{escape(json.dumps(config))}">')
    # Marks that the whole page has arrived.
    html = html.replace("</body>", '<template id="page-end"></template></body>')
    return re.sub(r"<!-- build: ([\w-]+) -->", lambda slot: slots[slot[1]], html)


def _with_english(html: str) -> str:
    """Fill in the text that index.html names by key, for search engines and for pages without scripts."""

    def text(match: re.Match[str]) -> str:
        return match[0] + escape(language().say(match[1]))

    def attribute(match: re.Match[str]) -> str:
        name = {"label": "aria-label"}.get(match[1], match[1])
        return f'{match[0]} {name}="{escape(language().say(match[2]))}"'

    html = re.sub(r'data-(label|placeholder|content)="([\w.-]+)"', attribute, html)
    return re.sub(r'data-text="([\w.-]+)"[^>]*>', text, html)


def _boot_files(runtime: Runtime) -> dict[str, object]:
    wanted_as = {
        runtime.pyodide + "pyodide.asm.wasm": runtime.pyodide + "pyodide.asm.wasm",
        runtime.stdlib: runtime.pyodide + "python_stdlib.zip",
        runtime.app: runtime.app,
        runtime.pyodide + "pyodide-lock.json": runtime.pyodide + "pyodide-lock.json",
    }
    return {
        "pyscript": _relative(runtime.pyscript) + "core.js",
        "hashes": {
            url: integrity(runtime.files[url]) if url in runtime.files else ""
            for url in [*runtime.scripts, *wanted_as]
        },
        "downloads": [
            {"url": url, "wantedAs": wanted, **_sizes(runtime.files.get(url, b""))}
            for url, wanted in wanted_as.items()
        ],
    }


def _sizes(content: bytes) -> dict[str, int]:
    """A file's length, and its weight in the progress bar: about what a host that compresses would send."""
    return {"bytes": len(content), "weight": len(zlib.compress(content, 1))}


def _policy(scripts: Scripts, host: str) -> str:
    # The sandboxed frame inherits this policy, so its script must be allowed here too.
    hashes = " ".join([*scripts.allowed_scripts, policy_hash(scripts.frame)])
    directives = (
        "default-src 'none'",
        f"script-src 'self' 'unsafe-eval' {hashes} {host}",  # PyScript needs eval
        f"style-src {scripts.allowed_style} {host}",
        f"connect-src 'self' {host}",
        "img-src 'self'",
        f"font-src 'self' {host}",
        "manifest-src 'self'",
        "worker-src 'self' blob:",  # sw.js, and the worker that runs a program
        "base-uri 'none'",
        "form-action 'none'",
    )
    return "; ".join(directive.strip() for directive in directives)


def _relative(address: str) -> str:
    return address if "://" in address else f"./{address}"


def _data(name: str, value: object) -> str:
    return f'<script type="application/json" id="{name}">{_json(value)}</script>'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
