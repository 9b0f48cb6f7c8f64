// The service worker's storage. A file is kept under its path and its digest, so two versions of
// the site stand side by side, and share the files that are the same in both.
const StudFiles = (() => {
  const ROOT = new URL(".", location.href).href;
  // Several sites may share a host, and with it the names of their caches.
  const CACHE = `stud-1 ${ROOT}`;
  const STATE = `${ROOT}?state`;
  const STALLED_AFTER_MS = 20_000;

  // The digest in the address also gets past a stale cache between the device and the host.
  /** @type {(path: string, digest: string) => string} */
  const address = (path, digest) => `${ROOT}${path}?v=${digest}`;

  // As offline.py computes it.
  /** @type {(bytes: ArrayBuffer) => Promise<string>} */
  async function digestOf(bytes) {
    const start = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
    return [...start].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  // The host's headers, less those that describe the transfer. If they let the browser keep the
  // file, it would give it to a page of the next edition without asking the worker.
  /** @type {(sent: Response) => Headers} */
  function headersOf(sent) {
    const headers = new Headers(sent.headers);
    for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
    headers.set("cache-control", "no-cache");
    return headers;
  }

  // Gives up when nothing arrives for a while. A slow line may take as long as it needs.
  /** @type {(url: string) => Promise<[Response, ArrayBuffer]>} */
  async function fetchWhole(url) {
    const giveUp = new AbortController();
    let timer = 0;
    function keepWaiting() {
      clearTimeout(timer);
      timer = setTimeout(() => giveUp.abort(), STALLED_AFTER_MS);
    }
    keepWaiting();
    const sent = await fetch(url, { cache: "no-store", priority: "low", signal: giveUp.signal });
    const watched = new TransformStream({
      transform(chunk, onward) {
        keepWaiting();
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(sent.body?.pipeThrough(watched)).arrayBuffer();
    clearTimeout(timer);
    return [sent, bytes];
  }

  // A file from the store, or else from the host. Rejects if the host has another version of it.
  /** @type {(path: string, digest: string) => Promise<Response>} */
  async function file(path, digest) {
    const [cache, url] = [await caches.open(CACHE), address(path, digest)];
    const stored = await cache.match(url);
    if (stored) return stored;
    const [sent, bytes] = await fetchWhole(url);
    if ((await digestOf(bytes)) !== digest) throw new Error(`The host has another ${path}.`);
    const headers = headersOf(sent);
    await cache.put(url, new Response(bytes, { headers }));
    return new Response(bytes, { headers });
  }

  /** @type {(files: FileDigests) => Promise<[string, string][]>} */
  async function missing(files) {
    const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
    return Object.entries(files).filter((entry) => !stored.has(new URL(address(...entry)).href));
  }

  /** @type {(lists: FileDigests[]) => Promise<void>} */
  async function keepOnly(lists) {
    const entries = lists.flatMap((files) => Object.entries(files));
    const kept = new Set([STATE, ...entries.map((entry) => new URL(address(...entry)).href)]);
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys())
      if (!kept.has(request.url)) await cache.delete(request);
  }

  /** @type {() => Promise<CopyState | undefined>} */
  const readState = async () => (await caches.match(STATE, { cacheName: CACHE }))?.json();
  /** @type {(state: CopyState) => Promise<void>} */
  const writeState = async (state) =>
    (await caches.open(CACHE)).put(STATE, new Response(JSON.stringify(state)));
  const clear = () => caches.delete(CACHE);

  return { ROOT, clear, file, headersOf, keepOnly, missing, readState, writeState };
})();
