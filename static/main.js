// Starts the board, and offers it, the editor, the runner, the sounds and the clock to Python.
// The build bundles this into a script at the end of index.html.
import { mountBoard } from "./board/board.js";
import { stopStrayClicks } from "./board/stray-clicks.js";
import { chosenFiles, watchFiles } from "./code/chosen-files.js";
import { mountEditor, mountRunner } from "./code/code.js";
import { showClock } from "./effects/clock.js";
import { playCue } from "./effects/cues.js";
import { startPremoves } from "./premoves/premoves.js";

stopStrayClicks();
window.hanoiCode = { mountEditor, mountRunner, watchFiles, chosenFiles };
window.hanoiEffects = { playCue, showClock };
// After boot.js's own listener, which chooses the language.
addEventListener("DOMContentLoaded", () => {
  const takeOver = startPremoves();
  window.hanoiBoard = { mount: mountBoard, takeOver: () => JSON.stringify(takeOver()) };
});
