// The line at fault and the line that is running, marked in the text and in the gutter.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @import { Extension, RangeValue, StateEffectType } from "@codemirror/state" */
/** @typedef {"fault_line" | "running_line"} LineName */

/** @type {StateEffectType<Record<LineName, number | null>>} */
export const setMarkedLines = StateEffect.define();

class GutterClass extends GutterMarker {
  /** @param {string} className */
  constructor(className) {
    super();
    this.elementClass = className;
  }
}

/**
 * Holds one mark or none. The mark moves with its line as the text is edited.
 * @template {RangeValue} Mark
 * @param {LineName} name
 * @param {Mark} mark
 * @param {(field: StateField<RangeSet<Mark>>) => Extension} provide Hands the mark to whatever draws it.
 */
function markField(name, mark, provide) {
  return StateField.define({
    create: () => /** @type {RangeSet<Mark>} */ (RangeSet.empty),
    update(marks, { effects, changes, newDoc }) {
      const effect = effects.find((each) => each.is(setMarkedLines));
      if (!effect) return marks.map(changes);
      const number = effect.value[name] ?? 0;
      return RangeSet.of(number >= 1 && number <= newDoc.lines ? [mark.range(newDoc.line(number).from)] : []);
    },
    provide,
  });
}

/** @type {(name: LineName, className: string) => Extension} */
const markedLine = (name, className) => [
  markField(name, Decoration.line({ class: className }), (field) => EditorView.decorations.from(field)),
  markField(name, new GutterClass(className), (field) => gutterLineClass.from(field)),
];

export const lineMarks = [markedLine("running_line", "running-line"), markedLine("fault_line", "fault-line")];
