import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

// Newer than the browserslist in package.json, and missed by the plug-ins, which cannot tell what a method is called on.
const TOO_NEW = [
  ...["checkVisibility", "showPopover", "hidePopover", "togglePopover", "requestClose", "startViewTransition"],
  ...["moveBefore", "setHTMLUnsafe", "getHTML", "computedStyleMap", "scrollIntoViewIfNeeded", "getCoalescedEvents"],
  ...["canParse", "union", "intersection", "difference", "isSubsetOf", "toArray"],
].map((property) => ({ property, message: "It is too new." }));

export default [
  { ignores: [".venv*/", "_site/", "build/", "dist/", "tests/data/programs/"] },
  js.configs.recommended,
  { files: ["benchmarks/*.js", "tests/support/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/boot.js", "static/main.js", "static/*/*.js", "compiler/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["hanoi/**/*.mjs", "compiler/node.js"], languageOptions: { globals: globals.node } },
  {
    files: ["static/**/*.js", "compiler/*.js"],
    plugins: { compat, "es-x": esX },
    rules: {
      "compat/compat": "error",
      ...esX.configs["flat/restrict-to-es2023"].rules,
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any" }, ...TOO_NEW],
    },
  },
];
