// Keeps one whole version of the game, to start with no network. scripts/web fills in its files.
//
// All but the page are in a folder that is named for what it holds, so versions cannot mix. The
// player's own files are in IndexedDB, and nothing here touches them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
const FILES = "@FILES@".split(" ").map((name) => `${APP}/${name}`);
const SCOPE = worker.registration.scope;
const FAMILY = `ironwake ${SCOPE} `;
const CACHE = FAMILY + APP;
/** How long a bad connection may hold up a game that is here already. */
const PATIENCE_MILLISECONDS = 3000;

async function install() {
  // The page goes in last, so with it there this version is whole.
  if (!(await caches.match(SCOPE, { cacheName: CACHE }))) {
    const page = await fetch(SCOPE, { cache: "no-cache" });
    const isOurs = (await page.clone().text()).includes(APP);
    if (!isOurs) throw new Error("the page is another version's");
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES);
    await cache.put(SCOPE, page);
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The host's if it answers, so that a new version shows at once. */
async function newestPage() {
  const kept = await caches.match(SCOPE, { cacheName: CACHE });
  const fetched = fetch(SCOPE, { cache: "no-cache" });
  if (!kept) return fetched;
  return Promise.race([
    fetched.then((page) => (page.ok && !page.redirected ? page : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept)),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([SCOPE, `${SCOPE}index.html`].includes(origin + pathname)) {
    event.respondWith(newestPage());
  } else if (event.request.url.startsWith(`${SCOPE}${APP}/`)) {
    const kept = caches.match(event.request, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((file) => file ?? fetch(event.request)));
  }
});
