// Keeps the game for use offline.
//
// index.html names everything that it runs by a hash of the content, so a page is always of one deployment,
// whichever files come from here and whichever from the network.
const FILES = /* build: files */ {};
const NETWORK_PATIENCE_MS = 2000;

// Other sites share this origin, and may be other copies of this game.
const CACHE = `hanoi-game:${self.registration.scope}`;
const absolute = (path) => new URL(path, self.registration.scope).href;
const PAGE = absolute("index.html");
const ASSETS = absolute("assets/");

async function store(cache, path) {
  const url = absolute(path);
  const hashed = url.startsWith(ASSETS);
  if (hashed && (await cache.match(url))) return;
  const get = (mode) => fetch(url, { integrity: FILES[path], cache: mode });
  await cache.put(url, await get(hashed ? "force-cache" : "no-cache").catch(() => get("reload")));
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(FILES).map((path) => path === "index.html" || store(cache, path)));
  await store(cache, "index.html"); // last, so that the stored page never lacks a file
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(absolute));
  await Promise.all((await cache.keys()).map((request) => wanted.has(request.url) || cache.delete(request)));
  await self.clients.claim();
}

const stored = (url) => caches.match(url, { cacheName: CACHE });

// The network first, so that a new deployment shows on the very next visit.
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), patience]);
  return response?.ok || response?.type === "opaqueredirect" ? response : ((await stored(PAGE)) ?? fresh);
}

// Marked, so that boot.js shows its progress and checks its length.
async function notStored(request) {
  const response = await fetch(request);
  if (response.status !== 200) return response;
  return new Response(response.body, { headers: [...response.headers, ["X-Not-Stored", "1"]] });
}

self.addEventListener("install", (event) => event.waitUntil(storeAll().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(self.registration.scope)) return;
  if (url === PAGE || url === self.registration.scope) {
    event.respondWith(page(request));
    // A careless neighbour on this origin may have emptied every cache.
    event.waitUntil(stored(PAGE).then((copy) => copy ?? storeAll().catch(console.warn)));
  } else {
    event.respondWith(stored(url).then((response) => response ?? notStored(request)));
  }
});
