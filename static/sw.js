// Keeps the game for use offline.
//
// index.html names everything that it runs by a hash of the content, so a page is always of one deployment,
// whichever files come from here and whichever from the network.
//
// The build puts BUILD before this script. It gives the hash of each file by its path: `files` for those that every
// visitor keeps, and `extras` for groups that are kept only once they are used, such as a language.
/* global BUILD */
const EXTRA_HASHES = Object.assign({}, ...Object.values(BUILD.extras));
const HASHES = { ...BUILD.files, ...EXTRA_HASHES };
const NETWORK_TIMEOUT_MS = 2000;

// Other sites share this origin, and may be other copies of this game.
const CACHE = `hanoi-game:${self.registration.scope}`;
const absolute = (path) => new URL(path, self.registration.scope).href;
const PAGE = absolute("index.html");
const ASSETS = absolute("assets/");
const usedMark = (extra) => absolute(`${extra}-used`); // an empty entry in the cache
let fallingBack = false;

async function store(cache, path) {
  const url = absolute(path);
  const hashed = url.startsWith(ASSETS);
  if (hashed && (await cache.match(url))) return;
  const get = (mode) => fetch(url, { integrity: HASHES[path], cache: mode });
  const response = await get(hashed ? "force-cache" : "no-cache").catch(() => get("reload"));
  // A browser refuses a page that remembers a redirect, and some hosts send index.html on to ./
  await cache.put(url, response.redirected ? new Response(response.body, response) : response);
}

async function storeAll(paths) {
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path) => path === "index.html" || store(cache, path)));
  if (paths.includes("index.html")) await store(cache, "index.html"); // last, so that it never lacks a file
}

async function wantedPaths() {
  const extras = Object.entries(BUILD.extras).map(async ([name, files]) => ((await stored(usedMark(name))) ? files : {}));
  return [BUILD.files, ...(await Promise.all(extras))].flatMap(Object.keys);
}

// Store any files that are missing. Another site on this origin may have deleted them.
async function refill() {
  const present = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  await storeAll((await wantedPaths()).filter((path) => !present.includes(absolute(path))));
}

async function keep(extra) {
  await (await caches.open(CACHE)).put(usedMark(extra), new Response());
  await refill();
}

async function discard(urls) {
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url) => cache.delete(url)));
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...Object.keys(HASHES).map(absolute), ...Object.keys(BUILD.extras).map(usedMark)]);
  await Promise.all((await cache.keys()).map((request) => wanted.has(request.url) || cache.delete(request)));
  await self.clients.claim();
}

const stored = (url) => caches.match(url, { cacheName: CACHE });

// Fetch the page from the network. Returns undefined unless a whole page, or a redirect, arrives in time.
async function freshPage(url, cache, signal) {
  const response = await fetch(url, { cache, signal, redirect: "manual" });
  if (response.type === "opaqueredirect") return response;
  if (!response.ok) return undefined;
  const html = await response.text();
  if (html.includes("</html>")) return new Response(html, response);
  return cache === "reload" ? undefined : freshPage(url, "reload", signal); // the cut copy may be the browser's own
}

// The network first, so that a new deployment shows on the very next visit.
async function page(request) {
  const timeout = AbortSignal.timeout(NETWORK_TIMEOUT_MS);
  const fresh = fallingBack ? undefined : freshPage(request.url, "no-cache", timeout).catch(() => undefined);
  fallingBack = false;
  return (await fresh) ?? (await stored(PAGE)) ?? fetch(request);
}

// A page could not get its files, so reload it into the stored build. That build must differ, or this would loop.
async function fallBack(client, build) {
  const copy = await stored(PAGE);
  if (!copy || (await copy.text()).includes(build)) return;
  fallingBack = true;
  client.postMessage("reload");
}

// Fetch a file that is not stored, and mark the response so that boot.js shows its progress and checks its length.
async function notStored(request) {
  // If the browser has a copy of a later deployment's file, that is the one that failed.
  const isLater = request.url.startsWith(ASSETS) && !(request.url.slice(absolute("./").length) in HASHES);
  const response = await fetch(request, isLater ? { cache: "reload" } : undefined);
  if (response.status !== 200) return response;
  return new Response(response.body, { headers: [...response.headers, ["X-Not-Stored", "1"]] });
}

self.addEventListener("install", (event) => {
  event.waitUntil(wantedPaths().then(storeAll).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(self.registration.scope)) return;
  if (request.cache === "no-store" && url.startsWith(ASSETS)) return; // the compiler, which the page keeps itself
  if (url === PAGE || url === self.registration.scope) event.respondWith(page(request));
  else if (request.cache === "reload" && url.slice(absolute("./").length) in EXTRA_HASHES) return; // the copy was bad
  else event.respondWith(stored(url).then((response) => response ?? notStored(request)));
});
// From boot/offline.js.
self.addEventListener("message", (event) => {
  const { ask, urls, build, extra } = event.data;
  if (ask === "refill") event.waitUntil(refill().catch(console.warn));
  if (ask === "keep") event.waitUntil(keep(extra).catch(console.warn));
  if (ask === "discard") event.waitUntil(discard(urls));
  if (ask === "fall-back") event.waitUntil(fallBack(event.source, build));
});
