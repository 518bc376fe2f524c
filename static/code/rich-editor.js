// The editor, made with CodeMirror 6. It is a file of its own, which is fetched when the Code tab first opens.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView as CodeMirror, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { theme } from "./editor-theme.js";
import { lineMarks, setMarkedLines } from "./line-marks.js";

/** @import { Draft, Editor, EditorEvents, EditorView } from "./plain-editor.js" */

/**
 * The page's policy allows no new style element. CodeMirror adopts a sheet instead if the document has no head.
 * @template T
 * @param {() => T} create
 */
function withAdoptedStyles(create) {
  Reflect.defineProperty(document, "head", { value: null, configurable: true });
  try {
    return create();
  } finally {
    Reflect.deleteProperty(document, "head");
  }
}

/** @param {EditorEvents} events */
function keys(events) {
  /** At a caret, spaces up to the next stop; a selection is indented whole. */
  const tab = (/** @type {CodeMirror} */ editor) => {
    const { state } = editor;
    const { empty, head } = state.selection.main;
    if (!empty) return indentMore(editor);
    const spaces = " ".repeat(4 - ((head - state.doc.lineAt(head).from) % 4));
    editor.dispatch(state.replaceSelection(spaces), { scrollIntoView: true, userEvent: "input" });
    return true;
  };
  const run = () => (events.run(), true);
  return keymap.of([
    { key: "Mod-Enter", run },
    { key: "Ctrl-Enter", run },
    { key: "Tab", run: tab, shift: indentLess },
    // Tab then leaves, until another key is pressed.
    { key: "Escape", run: (editor) => (editor.setTabFocusMode(3_600_000), true) },
    ...defaultKeymap,
    ...historyKeymap,
  ]);
}

/**
 * Left to itself, Chromium would carry the replaced text's colour over in an inline style, which the policy refuses.
 * @param {InputEvent} event
 * @param {CodeMirror} editor
 */
function typeOverSelection({ inputType, data, cancelable }, editor) {
  if (inputType !== "insertText" || !data || !cancelable || editor.state.selection.main.empty) return false;
  editor.dispatch(editor.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/**
 * What an edit brought in. Undo and redo bring in nothing new.
 * @param {import("@codemirror/state").Transaction} edit
 */
function insertedBy(edit) {
  if (!edit.isUserEvent("input")) return "";
  let inserted = "";
  edit.changes.iterChanges((from, to, _, __, text) => {
    // A phone's keyboard pastes by typing, and of that CodeMirror reports only what differs from the replaced text.
    const mayBeTrimmed = edit.isUserEvent("input.type") && to > from && text.lines > 2;
    inserted = (mayBeTrimmed ? edit.newDoc : text).toString();
  });
  return inserted;
}

/**
 * The one replacement that makes `before` into `after`, so that a caret outside it stays where it is.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/**
 * @param {HTMLElement} host
 * @param {EditorEvents} events
 * @param {Draft} draft
 * @param {EditorView} first
 * @returns {Editor}
 */
export function richEditor(host, events, draft, first) {
  let shown = first;
  const labels = new Compartment();
  const fromPython = Annotation.define();
  const extensions = [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    CodeMirror.lineWrapping,
    theme,
    keys(events),
    CodeMirror.domEventHandlers({ beforeinput: typeOverSelection }),
    lineMarks,
    CodeMirror.updateListener.of((update) => {
      const typed = update.docChanged && !update.transactions[0].annotation(fromPython);
      // Afterwards, because the answer may be a new view, and CodeMirror takes none during an update.
      if (typed) queueMicrotask(() => events.change(editor.state.doc.toString(), insertedBy(update.transactions[0])));
    }),
  ];
  const attributes = (/** @type {EditorView} */ view) =>
    CodeMirror.contentAttributes.of({ "aria-label": view.label, "aria-describedby": view.described_by, tabindex: "0" });
  /** @type {(view: EditorView, doc: string, selection?: { anchor: number, head: number }) => EditorState} */
  const newState = (view, doc, selection) =>
    EditorState.create({
      doc,
      selection,
      extensions: [view.language === "Python" ? python() : cpp(), extensions, labels.of(attributes(view))],
    });
  const state = newState(first, draft.text, { anchor: draft.anchor, head: draft.head });
  const editor = withAdoptedStyles(() => new CodeMirror({ parent: host, state }));

  /** @param {number} number */
  const lineAt = (number) => editor.state.doc.line(Math.min(Math.max(number, 1), editor.state.doc.lines));

  /** @param {number} number The line to scroll to. CodeMirror's own scrolling would scroll the page too. */
  function reveal(number) {
    editor.requestMeasure({
      read() {
        const { top, bottom } = editor.lineBlockAt(lineAt(number).from);
        const { scrollTop, clientHeight } = editor.scrollDOM;
        const inView = top >= scrollTop && bottom + 2 * editor.documentPadding.top <= scrollTop + clientHeight;
        return inView ? scrollTop : (top + bottom - clientHeight) / 2;
      },
      write: (top) => (editor.scrollDOM.scrollTop = top),
    });
  }

  /** @param {string} text */
  function replaceText(text) {
    const changes = difference(editor.state.doc.toString(), editor.state.toText(text).toString());
    editor.dispatch({ changes, annotations: [fromPython.of(true), isolateHistory.of("full")] });
  }

  /** @type {Editor["show"]} */
  function show(view, before) {
    shown = view;
    if (before && view.document !== before.document) editor.setState(newState(view, view.text));
    else if (before && view.revision !== before.revision) replaceText(view.text);
    const sameText = view.document === before?.document && view.revision === before.revision;
    /** @param {keyof EditorView} field */
    const isNew = (field) => !sameText || view[field] !== before[field];

    if (isNew("label") || isNew("described_by")) editor.dispatch({ effects: labels.reconfigure(attributes(view)) });
    if (isNew("fault_line") || isNew("running_line")) editor.dispatch({ effects: setMarkedLines.of(view) });
    if (view.fault_line && (isNew("fault_line") || isNew("run"))) reveal(view.fault_line);
    else if (view.running_line && isNew("running_line") && !editor.hasFocus) reveal(view.running_line);
  }

  /** @type {Editor["focus"]} */
  function focus(number) {
    if (number) {
      const { from, text } = lineAt(number);
      editor.dispatch({ selection: { anchor: from + text.search(/\S|$/) }, scrollIntoView: true });
    }
    editor.focus();
  }

  // The diagnosis takes its room from the editor, and must not push the blamed line out of sight.
  new ResizeObserver(() => shown.fault_line && !editor.hasFocus && reveal(shown.fault_line)).observe(host);

  show(first);
  if (draft.focused) {
    editor.focus();
    reveal(editor.state.doc.lineAt(draft.head).number);
  }
  return { show, focus };
}
