// The C and C++ compiler's files. They are downloaded only once the player agrees, and then kept in a cache of their own.
import { matches, read, unpacked } from "./downloads.js";

/**
 * @typedef {Record<string, { url: string, hash: string, bytes: number }>} Listing
 * @typedef {Record<string, Blob>} Packs Still compressed.
 */

// Other sites share this origin, and may be other copies of this game.
const CACHE = `hanoi-game-compiler:${new URL(".", location.href)}`;
const LISTING = "files.json";
// `hanoi play` installs the compiler when the listing is first asked for.
const LISTING_PATIENCE_MS = 900_000;

/** @type {(folder: string, name: string) => string} */
const address = (folder, name) => new URL(folder + name, location.href).href;

/**
 * @param {Listing} listing
 * @param {(file: Listing[string]) => Promise<Blob | undefined>} get
 * @returns {Promise<Packs>}
 */
async function checkedPacks(listing, get) {
  const entries = ["toolchain", "llvm", "usr"].map(async (name) => {
    const file = listing[name];
    const pack = await get(file);
    if (pack?.size !== file.bytes || !(await matches(pack, file.hash))) throw new Error(`${file.url} is damaged`);
    return [name, pack];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * "damaged" says that there was a copy, so the player has agreed to it before.
 * @param {string} folder
 * @returns {Promise<Packs | "missing" | "damaged">}
 */
export async function storedCompiler(folder) {
  const stored = (/** @type {string} */ name) => caches.match(address(folder, name), { cacheName: CACHE });
  let listing;
  try {
    listing = await stored(LISTING);
    return listing ? await checkedPacks(await listing.json(), async ({ url }) => (await stored(url))?.blob()) : "missing";
  } catch (error) {
    console.warn(error);
    return listing ? "damaged" : "missing";
  }
}

/**
 * @param {string} folder
 * @param {Listing} listing
 * @param {Packs} packs
 */
async function store(folder, listing, packs) {
  await caches.delete(CACHE); // with any older or damaged compiler
  const cache = await caches.open(CACHE);
  try {
    for (const name in packs) await cache.put(address(folder, listing[name].url), new Response(packs[name]));
    await cache.put(address(folder, LISTING), new Response(JSON.stringify(listing))); // last, so that it never lacks a file
  } catch (error) {
    await caches.delete(CACHE); // The room is better used for saves.
    throw error;
  }
}

/**
 * @param {string} folder
 * @param {AbortSignal} signal
 * @param {(perCent: number) => void} onProgress
 */
export async function downloadCompiler(folder, signal, onProgress) {
  const answer = await read(address(folder, LISTING), "no-store", { signal, stallMs: LISTING_PATIENCE_MS });
  /** @type {Listing} */
  const listing = JSON.parse(await answer.text());
  const total = Object.values(listing).reduce((sum, { bytes }) => sum + bytes, 0);
  let [arrived, told] = [0, -1];
  const onBytes = (/** @type {number} */ count) => {
    const perCent = Math.min(Math.floor((100 * (arrived += count)) / total), 100);
    if (perCent > told) onProgress((told = perCent));
  };
  onBytes(0);
  const packs = await checkedPacks(listing, ({ url }) => read(address(folder, url), "no-store", { signal, onBytes }));
  await store(folder, listing, packs).catch(console.warn); // The run does not need it stored.
  return packs;
}

/**
 * @param {Packs} packs
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function unpackCompiler(packs) {
  const entries = Object.entries(packs).map(async ([name, pack]) => [name, await unpacked(pack).arrayBuffer()]);
  return Object.fromEntries(await Promise.all(entries));
}
