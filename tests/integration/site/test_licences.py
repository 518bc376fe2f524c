import json

import pytest

from hanoi import HanoiError
from hanoi.site import build, licences
from hanoi.site.licences import NOTICES, licences_text
from hanoi.site.npm import find_packages, shipped_packages
from hanoi.site.places import SOURCES

# A trace that each library leaves in the runtime, and a holder whom its notice must name.
LINKED = {
    b"expat_": "Expat maintainers",
    b"ZSTD_": "Meta Platforms",
    b"mpd_": "Stefan Krah",
    b"Hacl_": "HACL* Contributors",
    b"ffi_call": "Anthony Green",
    b"inflate_copyright": "Mark Adler",
    b"BZ2_": "Julian R Seward",
    b"mimalloc": "Daan Leijen",
    b"__cxa_": "LLVM Exceptions",
    b"regcomp": "Ville Laurikari",
    b"unidata_version": "Unicode, Inc.",
    b"MiniLZ4": "Pierre Curto",
    b"ErrorStackParser": "Eric Wendelin",
}


@pytest.fixture(scope="module")
def modules():
    return find_packages(lambda message: None)


def test_what_is_linked_into_pyodide_has_its_notice(modules):
    names = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
    runtime = b"".join((modules / "pyodide" / name).read_bytes() for name in names)
    text = licences_text(modules).decode()
    assert [trace for trace in LINKED if trace not in runtime] == []
    assert [holder for holder in LINKED.values() if holder not in text] == []


def test_codemirror_and_every_package_in_pyscripts_bundle_have_its_notice(modules):
    dist = modules / "@pyscript" / "core" / "dist"
    source_maps = dist.glob("core-*.js.map")
    sources = [source for path in source_maps for source in json.loads(path.read_bytes())["sources"]]
    paths = [
        source.rpartition("node_modules/")[2].split("/") for source in sources if "node_modules/" in source
    ]
    packages = {"/".join(path[: 1 + path[0].startswith("@")]) for path in paths}
    headings = {line.strip().partition(" ")[0] for line in licences_text(modules).decode().splitlines()}
    assert "codedent" in packages
    assert packages | {"@codemirror/view", "@lezer/python", "style-mod"} <= headings


@pytest.mark.parametrize(("package", "version"), [("left-pad", "1.0.0"), ("pyodide", "999.0.0")])
def test_a_package_without_a_notice_fails_the_build(monkeypatch, tmp_path, package, version):
    monkeypatch.setattr(licences, "shipped_packages", lambda: shipped_packages() | {package: version})
    with pytest.raises(HanoiError, match=f"{package} {version} without its licence notice"):
        build.build_site(tmp_path, lambda message: None)
    assert list(tmp_path.iterdir()) == []


def test_a_shared_text_appears_once_under_every_name(monkeypatch, tmp_path):
    files = {"a/LICENSE": "Do as you like.\n", "b/licence.md": "Do as\r\nyou like.", "b/NOTICE": "By Bo."}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(licences, "shipped_packages", lambda: {"a": "1", "b": "2"})
    text = licences_text(tmp_path).decode()
    assert (text.count("you like."), "\na 1\nb 2\n" in text, "By Bo." in text) == (1, True, True)


def test_every_kept_text_says_where_it_is_from():
    headings = {path.name: path.read_text("utf-8").partition("\n\n")[0] for path in NOTICES.iterdir()}
    assert [name for name, heading in headings.items() if " from " not in " ".join(heading.split())] == []


def test_the_compiler_and_what_it_is_made_of_have_their_notices(modules):
    (pin,) = json.loads((SOURCES / "compiler" / "package.json").read_bytes())["dependencies"].items()
    text = licences_text(modules).decode()
    names = (" ".join(pin), "Clang, LLD", "wasi-libc", "Nuxi", "nanotar", "@bjorn3/browser_wasi_shim")
    assert [name for name in names if name not in text] == []
