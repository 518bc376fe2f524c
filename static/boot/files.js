// The files that start Python, and what to do about a bad copy of one.
import { readJson } from "./page.js";

/**
 * @typedef {{ url: string, wantedAs: string, bytes: number, weight: number }} Download
 * @type {{ pyscript: string, downloads: Download[], hashes: Record<string, string> }}
 */
export const files = readJson("boot-files");
export const realFetch = fetch.bind(window);

/** @param {string} url */
export const fileName = (url) => url.slice(url.lastIndexOf("/") + 1);

/** @param {string} url Refused unless its content is what the build wrote. */
export const fetchChecked = (url) => realFetch(url, { integrity: files.hashes[url], cache: "force-cache" });

/** The URLs of the files that can be fetched but have the wrong content. */
export async function damagedFiles() {
  const urls = Object.keys(files.hashes);
  /** @param {string} url */
  const arrives = (url) => realFetch(url, { cache: "force-cache" }).then(({ ok }) => ok, () => false);
  const damaged = await Promise.all(urls.map((url) => fetchChecked(url).then(() => false, () => arrives(url))));
  return urls.filter((_, index) => damaged[index]);
}

/** Fetch every file afresh. A damaged one may be in the browser's cache, where a plain reload would find it again. */
export async function renewFiles() {
  const urls = [location.href, ...Object.keys(files.hashes)];
  const renewed = urls.map((url) => realFetch(url, { cache: "reload" }).then(({ body }) => body?.cancel()));
  await Promise.race([Promise.allSettled(renewed), new Promise((resolve) => setTimeout(resolve, 1500))]);
}
