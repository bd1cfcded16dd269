// Lets the courier's page load without signal. The network comes first, so that a new version is used at once.

const worker = /** @type {any} */ (self);
const patience = 3000;

/** @param {Request} request */
async function answer(request) {
    const cache = await caches.open("tiffin");
    const kept = await cache.match(request, { ignoreSearch: true });
    const fresh = fetch(request).then(response => {
        if (response.ok)
            cache.put(request, response.clone());
        return response.ok ? response : kept || response;
    });
    if (!kept)
        return fresh;
    return Promise.race([fresh.catch(() => kept), new Promise(resolve => setTimeout(resolve, patience, kept))]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", /** @param {any} event */ event => {
    const { pathname } = new URL(event.request.url);
    if (pathname === "/courier" || pathname.startsWith("/web/"))
        event.respondWith(answer(event.request));
});
