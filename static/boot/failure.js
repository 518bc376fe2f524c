// Noticing that start-up has failed, and saying why.
import { damagedFiles, fileName, renewFiles } from "./files.js";
import { discardStored, fallBackOnStoredBuild } from "./offline.js";
import { byId, isWhole, parsed } from "./page.js";
import { languageSettled, showSentence } from "./text.js";

const STALL_MS = 20_000;
const HOST_FAULTS = ["download", "short", "damaged", "stalled"];
const { dataset } = document.documentElement;
let watchdog = 0;
/** @type {Promise<string[]> | undefined} */
let damage;

/**
 * @param {string} reason
 * @param {unknown} detail
 */
function show(reason, detail) {
  if (dataset.state === "failed") return; // the first cause is the true one
  if (dataset.state === "loading" && HOST_FAULTS.includes(reason)) fallBackOnStoredBuild();
  dataset.state = "failed";
  byId("failure").hidden = false;
  showSentence(byId("failure-text"), `boot.${reason}`);
  byId("failure-detail").textContent = String(detail).slice(0, 200);
  showSentence(byId("retry"), "page.retry");
  byId("retry").onclick = () => renewFiles().then(() => location.reload());
}

/**
 * @param {string} reason
 * @param {unknown} detail
 */
export function fail(reason, detail = "") {
  parsed.then(() => show(reason, detail));
}

/**
 * A damaged file can look like any fault, so the files are checked before anything else is blamed.
 * @param {string} reason
 * @param {unknown} detail
 */
export async function failUnlessDamaged(reason, detail) {
  if (dataset.state !== "loading") return fail(reason, detail);
  damage = damage ?? damagedFiles();
  const urls = await damage;
  if (!urls.length) return fail(reason, detail);
  discardStored(urls);
  fail("damaged", urls.map(fileName).join(", "));
}

/** Chromium paints nothing until its parser has met a body. */
function startPainting() {
  const root = document.documentElement;
  document.open();
  document.write("<!doctype html><body>");
  document.close();
  document.documentElement.replaceWith(root);
}

/** Report a truncated page. It may lack its failure card or even its body, so both are created here. */
function failForCutPage() {
  if (dataset.state === "failed") return;
  if (!document.body) startPainting();
  document.body = document.createElement("body");
  document.body.innerHTML = `<div id="failure" class="failure" role="alert">
    <p id="failure-text"></p><p id="failure-detail" class="muted"></p><button id="retry" class="primary"></button></div>`;
  show("short", "index.html");
  languageSettled().then(() => window.stop());
}

export function resetWatchdog() {
  clearTimeout(watchdog);
  if (dataset.state === "ready") return;
  watchdog = setTimeout(() => (document.readyState === "loading" ? failForCutPage() : show("stalled", "")), STALL_MS);
}

export function watchForFailure() {
  document.addEventListener("readystatechange", () => isWhole() || failForCutPage());
  resetWatchdog();
}

export function succeed() {
  dataset.state = "ready";
  clearTimeout(watchdog);
  byId("failure").hidden = true;
}
