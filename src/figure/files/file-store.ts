// A reader's files, kept through a reload. Only the tab that gave them knows their key.
import { DAY_MS } from '#sims/math/time.ts';
import { MAX_FILE_BYTES } from '#importers/file-limits.ts';
import type { Upload } from '#run/worker.ts';

const DATABASE = 'past-the-knee:files';
const STORE = 'uploads';
// No page learns that a tab has closed for good, so files go by age and by room.
const KEEP_MS = 7 * DAY_MS;
const MOST_UPLOADS = 10;
const MOST_BYTES = 3 * MAX_FILE_BYTES;

/** Storage may be blocked or full. Then nothing is kept, and after a reload the figure asks for the file. */
async function inStore<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  let database: IDBDatabase | undefined;
  try {
    database = await new Promise<IDBDatabase>((resolve, reject) => {
      const opening = indexedDB.open(DATABASE);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'key' });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    });
    const transaction = database.transaction(STORE, 'readwrite');
    const request = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request.result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** A key is the time at which the files were given, so the store holds them oldest first. */
function dropOld(store: IDBObjectStore): IDBRequest<Upload[]> {
  const request: IDBRequest<Upload[]> = store.getAll();
  request.onsuccess = () => {
    let bytes = 0;
    request.result.toReversed().forEach(({ key, files }, index) => {
      for (const { size } of files) bytes += size;
      if (index >= MOST_UPLOADS || bytes > MOST_BYTES || Date.now() - key > KEEP_MS) store.delete(key);
    });
  };
  return request;
}

export async function sweepFiles(): Promise<void> {
  await inStore(dropOld);
}

export async function storeFiles(upload: Upload): Promise<void> {
  await inStore((store) => {
    store.put(upload);
    return dropOld(store);
  });
}

export function storedFiles(key: number): Promise<Upload | undefined> {
  return inStore((store) => store.get(key));
}

export async function forgetFiles(key: number): Promise<void> {
  await inStore((store) => store.delete(key));
}
