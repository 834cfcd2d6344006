// The service worker: keeps one whole version of the app in a cache, and serves it without the network.
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** The build fills this in. */
const files = self.__WB_MANIFEST;
const home = self.registration.scope;

// Sites on one host share an origin, so the names carry the folder. The page names every other file by its hash.
const prefix = `tallybones ${home} `;
const revisions = files.map((file) => file.revision ?? "").join("");
const cacheName = prefix + revisions;

/** Hosts often redirect index.html, and a redirected answer cannot serve a navigation. */
function addressOf(url: string): string {
  return url === "index.html" ? home : home + url;
}

/** Fails as a whole if any file fails, which leaves the version in use as it is. */
async function download(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    files.map(async ({ url, revision }) => {
      const address = addressOf(url);
      const response = revision
        ? await fetch(`${address}?revision=${revision}`, { cache: "reload" })
        : ((await caches.match(address)) ?? (await fetch(address)));
      // Some hosts answer for a missing file with the page.
      const isPage = response.headers.get("content-type")?.includes("html") ?? false;
      if (!response.ok || isPage !== (address === home)) throw new Error(`Could not download ${url}`);
      await cache.put(address, response);
    }),
  );
}

/**
 * The version last in use stays, for tabs that still run it and may yet ask for one of its screens. It is
 * known by a mark, since newer caches may be of downloads that were interrupted or never accepted.
 */
async function dropOldVersions(): Promise<void> {
  const mark = `${home}in-use`;
  for (const name of await caches.keys()) {
    if (!name.startsWith(prefix) || name === cacheName) continue;
    const wasInUse = await (await caches.open(name)).delete(mark);
    if (!wasInUse) await caches.delete(name);
  }
  await (await caches.open(cacheName)).put(mark, new Response());
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const cached = await caches.match(address, {
    ignoreVary: true,
    cacheName: address === home ? cacheName : undefined,
  });
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([dropOldVersions(), self.clients.claim()])),
);
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
  if (event.data?.type === "CLAIM") event.waitUntil(self.clients.claim());
});

export {};
