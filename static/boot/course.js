// The link's options for course pages, which the styles need before the first paint.
import { byId, parsed } from "./page.js";

/**
 * @param {string} part
 * @param {string} name
 * @param {string} value
 */
function isOption(part, name, value) {
  const [field] = new URLSearchParams(part);
  return field?.[0].trim().toLowerCase() === name && field[1].toLowerCase() === value;
}

function follow() {
  const parts = location.hash.slice(1).split("&");
  const root = document.documentElement;
  root.toggleAttribute("data-embed", parts.some((part) => isOption(part, "embed", "1")));
  root.toggleAttribute("data-aids-off", parts.some((part) => isOption(part, "aids", "off")));
  const full = parts.filter((part) => !isOption(part, "embed", "1")).join("&");
  byId("full-page")?.setAttribute("href", `#${full || "discs=3"}`);
}

export function followOptions() {
  follow();
  parsed.then(follow);
  for (const kind of ["popstate", "hashchange"]) addEventListener(kind, follow);
}

/** A prefix for this frame's storage keys, made from its place in the page, since frames share one sessionStorage. */
export function frameScope() {
  let scope = "";
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    let place = 0;
    while (place < frame.parent.length && frame.parent[place] !== frame) place += 1;
    scope += `hanoi-frame-${place}:`;
  }
  return scope;
}
