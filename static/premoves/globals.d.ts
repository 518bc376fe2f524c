interface Window {
  /** From boot.js. */
  hanoiBoot: { sentence(key: string, count?: unknown): string; keepOnceUsed(extra: string): void; frameScope: string };
  /** For hanoi/web/board.py. */
  hanoiBoard: { mount: typeof import("../board/board.js").mountBoard; takeOver(): string };
  /** For hanoi/web/page.py and clock.py. */
  hanoiEffects: typeof import("../effects/cues.js") & typeof import("../effects/clock.js");
  /** For hanoi/web/editor.py and runner.py. */
  hanoiCode: typeof import("../code/code.js") & typeof import("../code/chosen-files.js");
}
