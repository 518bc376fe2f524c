// Holds the styles to the browserslist in package.json.

// Where one of these is missing, nothing is lost.
const HARMLESS = [
  "css-touch-action", // missing only where there is no touch screen
  "css3-cursors-grab", // missing only where there is no cursor
  "css-resize", // a text box keeps its size
  "css-scrollbar", // scroll bars look as usual
  "css-media-scripting", // without JavaScript, the progress bar shows beside the message
  "text-size-adjust", // iOS reads the -webkit- form, and desktops do not enlarge text
];

export default {
  extends: "stylelint-config-standard",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore: HARMLESS, ignorePartialSupport: true }],
    // Too new as well, and unknown to the plug-in.
    "function-disallowed-list": ["light-dark", "contrast-color", "anchor", "calc-size", "round", "mod", "rem", "if"],
    "at-rule-disallowed-list": ["starting-style", "scope", "position-try"],
    "property-disallowed-list": ["field-sizing", "transition-behavior", "interpolate-size", "anchor-name", "position-anchor"],
    // Safari has these only with the prefix.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["-webkit-user-select", "-webkit-text-size-adjust"] }],
  },
};
