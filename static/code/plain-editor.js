// The editor until CodeMirror has come, or if it never does.

/**
 * @typedef {object} EditorView
 * @property {string} document When it changes, the text and the undo history are replaced.
 * @property {string} language It changes only with the document.
 * @property {string} text Within one document, taken only when `revision` changes, so that typing is never overwritten.
 * @property {number} revision
 * @property {string} label
 * @property {string} described_by The id of an element.
 * @property {number} run When it changes, the line at fault is scrolled to again.
 * @property {number | null} fault_line
 * @property {number | null} running_line
 *
 * @typedef {{ change: (text: string, inserted: string) => void, run: () => void }} EditorEvents
 * @typedef {{ show: (view: EditorView, before?: EditorView) => void, focus: (line?: number) => void }} Editor
 * @typedef {{ text: string, anchor: number, head: number, focused: boolean }} Draft
 */

/**
 * @param {HTMLElement} host
 * @param {EditorEvents} events
 */
export function plainEditor(host, events) {
  const area = Object.assign(document.createElement("textarea"), { className: "plain-editor", spellcheck: false });
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) area.setAttribute(name, "off");
  let composing = false;
  area.addEventListener("compositionstart", () => (composing = true));
  area.addEventListener("compositionend", () => (composing = false));
  let kept = { before: 0, after: 0 }; // how many characters an edit leaves on each side of it
  area.addEventListener("beforeinput", () => (kept = { before: area.selectionStart, after: area.value.length - area.selectionEnd }));
  area.addEventListener("input", (event) => {
    const isInsertion = /^insert(FromPaste|Text)$/.test(/** @type {InputEvent} */ (event).inputType);
    events.change(area.value, isInsertion ? area.value.slice(kept.before, area.value.length - kept.after) : "");
  });
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    events.run();
  });
  host.append(area);

  return {
    /** @type {Editor["show"]} */
    show(view, before) {
      area.setAttribute("aria-label", view.label);
      area.setAttribute("aria-describedby", view.described_by);
      if (view.document !== before?.document || view.revision !== before.revision) area.value = view.text;
    },
    /** @type {Editor["focus"]} */
    focus(line) {
      const start = line && area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      if (typeof start === "number") area.setSelectionRange(start, start);
      area.focus();
    },
    /** Settles when no input method is in the middle of a word. */
    atRest: () =>
      composing && new Promise((resolve) => area.addEventListener("compositionend", () => setTimeout(resolve))),
    /** @returns {Draft} */
    draft() {
      const ends = [area.selectionStart, area.selectionEnd];
      const [anchor, head] = area.selectionDirection === "backward" ? ends.reverse() : ends;
      return { text: area.value, anchor, head, focused: document.activeElement === area };
    },
    remove: () => area.remove(),
  };
}
