// The page's fixed text, in the player's language. English is in the page; another language is one more file.
import { keepOnceUsed } from "./offline.js";
import { parsed, readJson } from "./page.js";

/** @typedef {Record<string, string>} Sentences */

/** How long English text stays hidden while the player's own language is on its way. */
const HIDE_ENGLISH_MS = 2000;
const root = document.documentElement;
/** @type {Record<string, { url: string, hash: string, sentences: Sentences }>} Until loaded, each has a few sentences. */
const languages = readJson("boot-languages");
/** @type {Record<string, Promise<void> | undefined>} */
const downloads = { en: Promise.resolve() };
/** @type {Record<string, string | undefined>} */
const catalogTexts = {};
let current = "en";

/** @param {string} code */
const tagOf = (code) => code.replace("_", "-");

/**
 * The sentence for a key, in the form that goes with `count`. If the language lacks it, the English one.
 * @param {string} key
 * @param {unknown} [count]
 */
export function sentence(key, count) {
  /** @param {string} code */
  function find(code) {
    const { sentences } = languages[code];
    const zero = Number(count) === 0 ? sentences[`${key}_zero`] : undefined;
    return zero ?? sentences[key] ?? sentences[`${key}_${new Intl.PluralRules(tagOf(code)).select(Number(count))}`];
  }
  return find(current) ?? find("en");
}

/** @param {readonly unknown[]} tags */
export function knownLanguage(tags) {
  const codes = tags.map((tag) => String(tag).toLowerCase().replace(/-/g, "_"));
  const known = Object.keys(languages);
  return codes.flatMap((code) => [code, code.split("_")[0]]).find((code) => known.includes(code)) ?? "en";
}

export function languageNames() {
  const names = Object.entries(languages).map(([code, { sentences }]) => [code, sentences.language]);
  return JSON.stringify(Object.fromEntries(names));
}

/** @param {string} code */
export const catalogText = (code) => catalogTexts[code];

/** @param {string} code */
async function download(code) {
  const { url, hash } = languages[code];
  /** @param {RequestCache} cache */
  const get = async (cache) => (await fetch(url, { integrity: hash, cache })).text();
  const text = await get("force-cache").catch(() => get("reload"));
  Object.assign(languages[code].sentences, JSON.parse(text));
  catalogTexts[code] = text;
  keepOnceUsed(code);
}

/**
 * Resolves when the language has come, or has failed to. After a failure, the next call tries again.
 * @param {string} code
 */
export function loadLanguage(code) {
  return (downloads[code] ??= download(code).catch(() => void delete downloads[code]));
}

/**
 * Gives a node a sentence, which follows any later change of language.
 * @param {HTMLElement} node
 * @param {string} key
 */
export function showSentence(node, key) {
  node.dataset.text = key;
  node.textContent = sentence(key);
}

/** @param {string} name The nodes that have the attribute `data-<name>`, each with the sentence that it names. */
function nodesWithSentence(name) {
  const nodes = [...document.querySelectorAll(`[data-${name}]`)];
  const pairs = nodes.map((node) => ({ node, text: sentence(node.getAttribute(`data-${name}`) ?? "") }));
  return pairs.filter(({ text }) => text); // A page that was cut short lacks most of its English.
}

/** @param {string} code */
export function translate(code) {
  current = code;
  // A language that has not been downloaded shows in English, but for its few sentences about failures.
  root.lang = catalogTexts[code] ? tagOf(code) : "en";
  for (const { node, text } of nodesWithSentence("text")) node.textContent = text;
  for (const { node, text } of nodesWithSentence("placeholder")) node.setAttribute("placeholder", text);
  for (const { node, text } of nodesWithSentence("label")) {
    node.setAttribute("aria-label", text);
    if (node.matches("a, button, select")) node.setAttribute("title", text);
  }
  dispatchEvent(new Event("hanoi-translated"));
}

/** Resolves when the first language has come, or has failed to. */
export const languageSettled = () => downloads[current] ?? Promise.resolve();

/** @param {unknown} setting The stored choice of language. */
export function startText(setting) {
  const linked = /[#&]lang=([\w-]+)/i.exec(location.hash)?.[1];
  const code = (current = knownLanguage([linked, setting, ...navigator.languages]));
  parsed.then(() => {
    Object.assign(languages.en.sentences, readJson("boot-text"));
    translate(code);
  });
  if (code === "en") return;
  const reveal = () => root.removeAttribute("data-translating");
  root.setAttribute("data-translating", "");
  setTimeout(reveal, HIDE_ENGLISH_MS);
  loadLanguage(code).then(() => {
    if (root.dataset.state !== "ready") translate(code); // Once Python is ready, it chooses the language.
    reveal();
  });
}
