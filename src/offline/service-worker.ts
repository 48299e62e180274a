// Serves one whole version of the book. A newer one installs beside it, and the browser
// lets it take over only when no tab is using this one, so a class never sees a change.
import { bytesOf, download, missingFrom } from './download.ts';
import { nameFor, type Answer, type Manifest, type News, type Order } from './protocol.ts';

/** The build fills this in. */
declare const MANIFEST: Manifest;

// TypeScript's own types for a service worker cannot share a program with those for a page.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & MessageEvent<Order>): void;
  onfetch(event: { request: Request; respondWith(response: Response | Promise<Response>): void }): void;
};

const manifest = MANIFEST;
const root = self.registration.scope;
const cacheName = nameFor(root) + manifest.version;
const addresses = new Set(manifest.files.map((file) => new URL(file.path, root).href));
const channel = new BroadcastChannel(nameFor(root));
const tell = (news: News): void => channel.postMessage(news);

async function save(): Promise<void> {
  try {
    await download(await caches.open(cacheName), root, manifest, (fraction) => tell({ kind: 'progress', fraction }));
  } catch (error) {
    tell({ kind: 'failed', message: (error as Error).message });
    throw error;
  }
}

/** Caches are listed oldest first. A later one may be an update that is still arriving. */
async function dropOlderVersions(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(nameFor(root)));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
}

async function obey(order: Order): Promise<Answer> {
  // The failure has been told, and the answer shows that the copy is not whole.
  if (order === 'mend') await save().catch(() => {});
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const otherTabs = tabs.filter(({ url }) => url.startsWith(root)).length - 1;
  const isWhole = (await missingFrom(await caches.open(cacheName), root, manifest)).length === 0;
  if (order === 'take-over' && otherTabs <= 0) void self.skipWaiting();
  return { isWhole, bytes: bytesOf(manifest.files), otherTabs };
}

function notSaved(): Response {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Not saved</title><p>There is no connection, and the saved book has no page at this address. <a href="${root}contents/">Go to the contents</a>.`;
  return new Response(page, { status: 404, headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function respond(request: Request, address: string): Promise<Response> {
  const saved = await caches.match(address, { cacheName });
  return saved ?? (request.mode === 'navigate' ? fetch(request).catch(notSaved) : fetch(request));
}

self.oninstall = (event) => event.waitUntil(save());
self.onactivate = (event) => event.waitUntil(Promise.all([dropOlderVersions(), self.clients.claim()]));
self.onmessage = (event) => event.waitUntil(obey(event.data).then((answer) => event.ports[0]?.postMessage(answer)));
self.onfetch = (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (request.method !== 'GET') return;
  if (addresses.has(`${address}/`)) event.respondWith(Response.redirect(`${address}/${search}`));
  else if (addresses.has(address) || request.mode === 'navigate') event.respondWith(respond(request, address));
};
