// Fills a cache with one version of the book. What an earlier try fetched is kept, so bad wifi gets there in the end.
import { eachAtOnce } from '#contract/at-once.ts';
import { stampOf, type BookFile, type Manifest } from './protocol.ts';

const AT_ONCE = 4;
const TRIES = 3;
const PATIENCE_MS = 90_000;

async function belongs(file: BookFile, body: Blob, version: string): Promise<boolean> {
  if (!file.digest) return (await body.text()).includes(stampOf(version));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === file.digest;
}

async function fetchOnce(file: BookFile, root: string, version: string): Promise<Response> {
  const name = `/${file.path}`;
  const cutOff = (): never => {
    throw new Error(`The connection failed while fetching ${name}. Try again: what has arrived is kept.`);
  };
  const response = await fetch(root + file.path, { cache: 'reload', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    cutOff,
  );
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}. Try again later.`);
  const body = await response.blob().catch(cutOff);
  if (!(await belongs(file, body, version))) {
    throw new Error(
      `${name} is not from this version of the book. The site may have just changed, or the wifi may want you to sign in. Try again.`,
    );
  }
  // A fresh response, because a browser refuses a redirected one as a page.
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

async function fetchFile(file: BookFile, root: string, version: string): Promise<Response> {
  for (let tried = 1; ; tried++) {
    try {
      return await fetchOnce(file, root, version);
    } catch (error) {
      if (tried === TRIES) throw error;
    }
  }
}

export function bytesOf(files: BookFile[]): number {
  return files.reduce((total, file) => total + file.bytes, 0);
}

export async function missingFrom(cache: Cache, root: string, { files }: Manifest): Promise<BookFile[]> {
  const held = new Set((await cache.keys()).map((request) => request.url));
  return files.filter((file) => !held.has(new URL(file.path, root).href));
}

/** Rejects, with words for the reader, unless every file is in the cache. */
export async function download(
  cache: Cache,
  root: string,
  manifest: Manifest,
  onprogress: (fraction: number) => void,
): Promise<void> {
  const wanted = await missingFrom(cache, root, manifest);
  const allBytes = bytesOf(manifest.files);
  let leftBytes = bytesOf(wanted);
  try {
    await eachAtOnce(wanted, AT_ONCE, async (file) => {
      await cache.put(root + file.path, await fetchFile(file, root, manifest.version));
      leftBytes -= file.bytes;
      onprogress(1 - leftBytes / allBytes);
    });
  } catch (cause) {
    if ((cause as Error).name !== 'QuotaExceededError') throw cause;
    const megabytes = Math.ceil(allBytes / 1e6);
    throw new Error(
      `There is not enough space: the book needs ${megabytes} MB. Free some, or leave private browsing.`,
      { cause },
    );
  }
}
