// Keeps one release of the whole site, and answers from that. `build.js` puts `RELEASE` in front of this.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites, and other copies of this one, may share the origin. */
const OURS = `igrok ${scope.registration.scope} `;
const CACHE = OURS + RELEASE.id;

/** @param {Cache} cache @param {string} file */
async function keep(cache, file) {
  // The name of a core or a network has its checksum, so any copy will do.
  const isFixed = file.startsWith("core/files/");
  const response =
    (isFixed && (await caches.match(file))) ||
    (await fetch(file, { cache: isFixed ? "force-cache" : "no-cache" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A response that came by a redirect could not answer a navigation.
  await cache.put(
    file,
    new Response(await response.blob(), {
      headers: { "content-type": response.headers.get("content-type") ?? "" },
    }),
  );
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((file) => keep(cache, file)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", () => scope.skipWaiting());
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
