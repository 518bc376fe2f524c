// The browser's storage. Where it is blocked, even reading `window.localStorage` throws, and it counts as empty.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {Area} area */
const prefix = (area) => `${area === "sessionStorage" ? window.hanoiBoot.frameScope : ""}hanoi-game:`;

/**
 * @param {Area} area
 * @param {string} name
 */
export function readStored(area, name) {
  try {
    return window[area].getItem(prefix(area) + name);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {string | null} text Null removes it.
 */
export function writeStored(area, name, text) {
  try {
    if (text === null) window[area].removeItem(prefix(area) + name);
    else window[area].setItem(prefix(area) + name, text);
  } catch {
    // Python warns of this when it comes to save.
  }
}

/** @param {Area} area */
export function storedNames(area) {
  try {
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(prefix(area)) ? [key.slice(prefix(area).length)] : []));
  } catch {
    return [];
  }
}

/**
 * The fields of a JSON object. Anything else has none.
 * @param {string | null} text
 * @returns {Record<string, any>}
 */
export function fieldsOf(text) {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}
