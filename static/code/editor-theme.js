// How CodeMirror looks, in the colours of css/theme.css.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {(light: string, dark: string) => string} */
const themed = (light, dark) => `var(--light, ${light}) var(--dark, ${dark})`;

const TOKENS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.bool, tags.typeName, tags.processingInstruction], color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: tags.number, color: themed("#8f4e00", "#ffbd59") },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), color: themed("#0d5ca8", "#86c5ff") },
]);

const STYLES = {
  "&": { height: "100%", borderRadius: "inherit", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  // The focus ring, which as an outline the gutter would cover.
  "&.cm-focused::after": {
    content: '""',
    position: "absolute",
    inset: "0",
    border: "2px solid var(--accent)",
    borderRadius: "inherit",
    pointerEvents: "none",
  },
  ".cm-scroller": { overflow: "auto", borderRadius: "inherit", fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { padding: "0.5em 0", caretColor: "var(--ink)", fontVariantLigatures: "none" },
  ".cm-line": { padding: "0 0.5em 0 calc(0.5em + 10ch)", textIndent: "-10ch" }, // a wrapped line must not look dedented
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { position: "relative", minWidth: "2.4em", padding: "0 0.4em 0 1.2em" },
  ".cm-specialChar": { color: "var(--bad)" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--edge)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  ".running-line": { background: "var(--accent-wash)" },
  ".fault-line": { background: themed("#fde8e8", "#47222f") },
  ".cm-gutterElement::before": { position: "absolute", left: "0.25em" },
  ".cm-gutterElement.running-line": { color: "var(--accent)" },
  ".cm-gutterElement.running-line::before": { content: '"▸"' },
  ".cm-gutterElement.fault-line": { background: "var(--bad)", color: "var(--surface)", fontWeight: "700" },
  ".cm-gutterElement.fault-line::before": { content: '"✕"' },
  // A phone zooms in on a field with smaller text.
  "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "max(1em, 16px)" } },
};

export const theme = [EditorView.theme(STYLES), syntaxHighlighting(TOKENS)];
