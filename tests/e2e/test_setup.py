"""The ways in: without npm, and from a wheel."""

import os
import re
import subprocess
import sys

from hanoi.site.npm import CDN, pinned_versions, shipped_packages
from hanoi.site.places import SOURCES
from tests.support.coder import A_TO_B, RIGHT, Coder
from tests.support.hosting import hosted


def test_without_npm_the_game_the_editor_and_the_worker_load_the_pinned_versions_from_a_cdn(visit, tmp_path):
    command = [sys.executable, "-m", "hanoi", "build", tmp_path]
    built = subprocess.run(
        command, cwd=SOURCES, env=os.environ | {"PATH": ""}, capture_output=True, text=True
    )
    assert built.returncode == 0
    assert "npm was not found" in built.stderr
    asked = set()

    def answer_from_local_files(route):
        package, version, file = re.fullmatch(rf"{CDN}/npm/(.+)@([\d.]+)/(.+)", route.request.url).groups()
        asked.add((package, version))
        path = SOURCES / "node_modules" / package / file
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    with hosted(tmp_path) as server:
        player = visit(
            at=server.address,
            faulty=True,
            prepare=lambda page: page.route(f"{CDN}/**", answer_from_local_files),
        )
        player.keys("hh")
        player.sees("AAC")
        coder = Coder(player)
        coder.run(RIGHT, "optimal")
        coder.run(A_TO_B, "unreadable")
        coder.sees_words("cannot run C")
    assert pinned_versions().keys() - dict(asked).keys() == {"esbuild", "@bjorn3/browser_wasi_shim"}
    assert asked <= shipped_packages().items()


def test_installed_from_a_wheel_hanoi_play_sets_up_and_serves_the_game(visit, tmp_path):
    def run(*command, folder=tmp_path):
        subprocess.run(command, cwd=folder, check=True)

    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        "--directory",
        tmp_path,
        folder=SOURCES,
    )
    run(sys.executable, "-m", "venv", "env")
    run(tmp_path / "env/bin/pip", "install", "--quiet", "--no-index", *tmp_path.glob("hanoi_game-*.whl"))
    command = [tmp_path / "env/bin/hanoi", "play", "--port", "0", "--no-open"]
    environment = os.environ | {"HANOI_CACHE": str(tmp_path / "cache")}
    for expected in (["Installing", "Building"], []):  # the second time, there is nothing to do
        with subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdout=-1, stderr=-1, text=True
        ) as served:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/hanoi/", served.stdout.readline())[0]
                player = visit(at=address)
                player.keys("hh")
                player.sees("AAC")
            finally:
                served.terminate()
            assert [line.split()[0] for line in served.stderr] == expected
