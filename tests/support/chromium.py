"""Finding a Chromium, or installing one. Run as a module by `make test`."""

import os
import shutil
import subprocess
import sys

from tests.support.compilers import apt_install, can_use_apt

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# This replaces Playwright's own list of features to turn off, so it repeats the ones that matter here.
_UNUSED_FEATURES = (
    # Each of these starts a process for every new browser context.
    "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # These call other hosts, or hold back input after a navigation.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch"
)
# Together these halve the work of a visit. A test ends before optimising the WebAssembly would pay off.
LEAN = [f"--disable-features={_UNUSED_FEATURES}", "--js-flags=--liftoff-only"]


def find():
    """The browser that HANOI_CHROMIUM names, or one on PATH. None means Playwright's own."""
    return os.environ.get("HANOI_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(*args):
    return {"executable_path": find(), "args": [*QUIET, *args]}


def heap_profiler(*, on):
    """Turns Chromium's own heap profiler full on or off. Left alone, it runs in some launches."""
    chance = f"stable-probability/{on:d}/nonstable-probability/{on:d}"
    renderers = "renderer-prob-pct/100/renderer-sampling-rate-bytes/10000"
    return f"--enable-features=HeapProfilerReporting:{chance}/{renderers}"


def install():
    if find():
        return
    if can_use_apt():
        apt_install("chromium")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
