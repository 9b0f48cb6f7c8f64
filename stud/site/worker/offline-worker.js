// The service worker: answers for the site's files from the device's copy, without the network.
importScripts("offline-store.js", "offline-copy.js");

(() => {
  const { ROOT } = StudFiles;
  const { state, worker } = StudCopy;
  const SERVER_ROUTES = /^((ask|play)([/?#]|$)|review|school)/;
  // A server on this computer answers at once or not at all, so a page can afford to ask it first.
  const LOCAL_CHECK_MS = 400;

  /** @type {(url: string) => string} */
  const languageOf = (url) => url.slice(ROOT.length).split(/[/?#]/)[0];

  /** @type {(request: Request, files: FileDigests) => Promise<Response>} */
  async function from(request, files) {
    const path = StudCopy.pathIn(request.url, files);
    if (path) return StudFiles.file(path, files[path]);
    // The browser's own cache may hold a file of an earlier edition.
    const sent = await fetch(request, { cache: "no-cache" });
    if (sent.status !== 200 || sent.redirected) return sent;
    return new Response(sent.body, { headers: StudFiles.headersOf(sent) });
  }

  // The same page in a language that is held, or else that language's home page.
  /** @type {(url: string, copy: WholeCopy) => string} */
  function standInFor(url, { languages, files }) {
    const code = languageOf(url);
    const held = ROOT + (languages.includes(code) ? code : languages[0]);
    const path = StudCopy.pathIn(held + url.slice(ROOT.length + code.length), files);
    return path ? ROOT + path + new URL(url).search : `${held}/index.html`;
  }

  /** The address to which a page that could not be fetched was last diverted. */
  let divertedTo = "";

  /** @type {(request: Request, page: string) => Promise<Response>} */
  async function open(request, page) {
    if (state.copy && StudCopy.onThisComputer) {
      const pause = new Promise((done) => setTimeout(done, LOCAL_CHECK_MS));
      await Promise.race([StudCopy.check(), pause]);
    }
    const [{ copy, published }, code] = [state, languageOf(request.url)];
    if (copy && StudCopy.pathIn(request.url, copy.files)) {
      StudCopy.opened.add(page);
      if (request.url.split("#")[0] === divertedTo) StudCopy.diverted.add(page);
      divertedTo = "";
      return from(request, copy.files);
    }
    try {
      const response = await from(request, {});
      if (copy?.languages.includes(code)) {
        // A page that only a later version has must not load this version's scripts.
        state.pinned.push({ pages: [page], files: {} });
        await StudCopy.save().catch(console.warn);
      }
      return response;
    } catch (error) {
      if (!copy?.languages.length || !published?.languages[code]) throw error;
      divertedTo = standInFor(request.url, copy);
      return Response.redirect(divertedTo);
    }
  }

  /** @type {(event: WorkerEvents["fetch"]) => Promise<Response>} */
  async function answer({ request, clientId, resultingClientId }) {
    await StudCopy.loaded;
    if (request.mode === "navigate") return open(request, resultingClientId);
    const version = state.pinned.find(({ pages }) => pages.includes(clientId)) ?? state.copy;
    return from(request, version?.files ?? {});
  }

  worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(StudCopy.handle(event.data)));
  worker.addEventListener("fetch", (event) => {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(ROOT) && !SERVER_ROUTES.test(url.slice(ROOT.length)))
      event.respondWith(answer(event));
  });
})();
