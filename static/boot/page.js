// index.html itself: what the build wrote into it, and whether all of it has come.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const readJson = (id) => JSON.parse(byId(id).textContent ?? "");
/** @param {string} url */
export const absolute = (url) => new URL(url, location.href).href;

export const isWhole = () => Boolean(byId("page-end"));

/** Resolves when the whole page has been parsed, and never if it was cut short. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", () => isWhole() && resolve(null)));
