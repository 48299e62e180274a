import { hasOwnData, namesNotIn } from '#link/own-data.ts';
import type { Setting } from '#link/setting.ts';
import type { Upload } from '#run/worker.ts';

const fileStore = (): Promise<typeof import('../files/file-store.ts')> => import('../files/file-store.ts');

/** The files that a reader has given one figure, in memory and in the browser's storage. */
export class HeldFiles {
  upload: Upload | null = $state.raw(null);
  /** They are on their way into storage. */
  isStoring = $state(false);
  /** The key of files that are on their way back. */
  private awaitedKey: number | null = $state(null);
  /** Outlasts `upload`, for an undo to come back to. */
  private last: Upload | null = null;

  /** What finds them in storage. */
  get key(): number | null {
    return this.upload?.key ?? this.awaitedKey;
  }

  get isAwaited(): boolean {
    return this.awaitedKey !== null;
  }

  take(files: File[]): void {
    const upload = files.length > 0 ? { key: Date.now() + Math.random(), files } : null;
    this.hold(upload);
    this.isStoring = upload !== null;
    if (!upload) return;
    void fileStore()
      .then(({ storeFiles }) => storeFiles(upload))
      .finally(() => (this.isStoring &&= this.last !== upload));
  }

  /** Lets go of what is held, and fetches what was stored under `key`. `ondone` is called whether or not it is found. */
  recall(key: number | null, ondone: () => void): void {
    this.take([]);
    if (key === null) return;
    this.awaitedKey = key;
    const arrive = (upload?: Upload): void => {
      if (this.awaitedKey !== key) return;
      this.hold(upload ?? null);
      ondone();
    };
    fileStore()
      .then(({ storedFiles }) => storedFiles(key))
      .then(arrive, () => arrive());
  }

  /** The files are in use only while the setting names them. */
  follow(setting: Setting): void {
    const names = this.last?.files.map(({ name }) => name) ?? [];
    this.upload = setting.data === null && namesNotIn(names, setting.fileNames).length === 0 ? this.last : null;
    if (!hasOwnData(setting)) this.awaitedKey = null;
  }

  private hold(upload: Upload | null): void {
    this.upload = this.last = upload;
    this.awaitedKey = null;
  }
}
