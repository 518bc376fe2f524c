// Fetches what the worker needs, because it can fetch nothing itself.
import { discardStored } from "../boot/offline.js";

/** @typedef {{ url: string, hash: string }} File The hash is empty for a file on another host. */

const STALL_MS = 20_000;

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {{ signal?: AbortSignal, stallMs?: number, onBytes?: (count: number) => void }} [options]
 */
export async function read(url, cache, { signal, stallMs = STALL_MS, onBytes } = {}) {
  const giveUp = new AbortController();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => giveUp.abort());
  let watchdog = 0;
  const resetWatchdog = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => giveUp.abort(), stallMs);
  };
  try {
    resetWatchdog();
    const response = await fetch(url, { cache, signal: giveUp.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; !(chunk = await reader.read()).done; resetWatchdog()) {
      chunks.push(chunk.value);
      onBytes?.(chunk.value.length);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * @param {Blob} content
 * @param {string} hash
 */
export async function matches(content, hash) {
  if (!hash || !isSecureContext) return true; // a page from plain HTTP has no digest()
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return hash === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @param {Blob} pack */
export const unpacked = (pack) => new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));

/** @param {File} file */
async function download({ url, hash }) {
  let content = await read(url, "force-cache").catch((error) => {
    if (error.name === "AbortError") throw error;
  });
  if (!content || !(await matches(content, hash))) {
    if (content) discardStored([url]);
    content = await read(url, "reload");
    if (!(await matches(content, hash))) throw new Error(`${url} is damaged`);
  }
  return url.endsWith(".pack") ? unpacked(content).blob() : content;
}

/** @param {Record<string, File>} files */
export async function downloadAll(files) {
  const entries = Object.entries(files).map(async ([name, file]) => [name, await download(file)]);
  return /** @type {Record<string, Blob>} */ (Object.fromEntries(await Promise.all(entries)));
}
