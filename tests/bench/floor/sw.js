addEventListener("install", (event) => {
  event.waitUntil(caches.open("floor").then((cache) => cache.addAll(["./", "floor.js", "floor.css"])));
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(caches.match(event.request)));
