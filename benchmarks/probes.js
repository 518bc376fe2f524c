// Put into every page that is measured, ours and the empty one alike, before its own scripts.
window.probes = {
  readyAt: new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.documentElement.dataset.state === "ready") resolve(performance.now());
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  }),

  // Tries the keys for a move of disc 1 in every frame, and gives the time at which the move has been drawn.
  movedAt(source, target) {
    return new Promise((resolve) => {
      const attempt = () => {
        if (document.body) this.handle(source + target);
        if (document.querySelector(`[data-peg="${target}"] [data-disc="1"]`)) setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(attempt);
      };
      requestAnimationFrame(attempt);
    });
  },

  // How long the page's handlers take over a move, which is two key presses.
  handle(keys) {
    const began = performance.now();
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return performance.now() - began;
  },

  // From the next real key press, or click, until the frame that follows it has been drawn.
  watchPaint(kind = "keydown") {
    this.paint = new Promise((resolve) => {
      const drawn = (event) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - event.timeStamp)));
      addEventListener(kind, drawn, { once: true, capture: true });
    });
  },

  // Presses Run, and gives the time until the verdict is there.
  run() {
    const [result, began] = [document.getElementById("run-result"), performance.now()];
    document.getElementById("run").click();
    return new Promise((resolve) => {
      const check = () => result.dataset.outcome && resolve(performance.now() - began);
      new MutationObserver(check).observe(result, { attributeFilter: ["data-outcome"] });
    });
  },

  // Runs Python in the page's own interpreter, and gives what it passes to `answer`.
  python(code) {
    return new Promise((resolve) => {
      window.answer = resolve;
      const script = Object.assign(document.createElement("script"), { type: "py" });
      script.textContent = `from js import answer\n${code}`;
      document.body.append(script);
    });
  },

  // Playback as fast as the page can draw it, still one step at a time.
  hurry() {
    const wait = setTimeout;
    window.setTimeout = (action, _, ...values) => wait(action, 0, ...values);
  },
};
