// Keeps the whole site for use offline. The network goes first, so a new build shows at once.
// The build puts VERSION and FILES above this.

const SHELF = `cerb ${registration.scope} `;
const PATIENCE = 3000; // milliseconds; a weak signal shouldn't hold up the game
const addresses = new Set(FILES.map((file) => new URL(file, registration.scope).href));

addEventListener("install", (event) => {
  const requests = [...addresses].map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(SHELF + VERSION)
      .then((cache) => cache.addAll(requests))
      .then(() => skipWaiting()),
  );
});

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(SHELF) && name !== SHELF + VERSION;
  const tidied = caches
    .keys()
    .then((names) => Promise.all(names.filter(isStale).map((n) => caches.delete(n))));
  event.waitUntil(tidied.then(() => clients.claim()));
});

async function answer(request, address) {
  const fresh = fetch(request);
  fresh.catch(() => {});
  const kept = await caches.match(address, { cacheName: SHELF + VERSION });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && addresses.has(address))
    event.respondWith(answer(event.request, address));
});
