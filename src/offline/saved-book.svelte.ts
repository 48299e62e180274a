import { withBase } from '#link/address.ts';
import { nameFor, WORKER_FILE, type Answer, type News, type Order } from './protocol.ts';

type Stage = 'checking' | 'impossible' | 'unsaved' | 'saving' | 'saved';

function obstacle(): string {
  if (!isSecureContext) {
    return 'Browsers save a site only from an https:// address or from localhost, and this is plain HTTP. Open the book at one of those.';
  }
  if (!navigator.serviceWorker) return 'This browser cannot save sites, or not in a private window.';
  return import.meta.env.DEV ? 'The development server cannot be saved. Run npm start.' : '';
}

function ask(worker: ServiceWorker, order: Order): Promise<Answer> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The page's view of the copy on this device. Nothing is registered until `save` is called. */
export class SavedBook {
  stage: Stage = $state('checking');
  /** A newer version, while the saved one still serves. */
  update: 'none' | 'arriving' | 'ready' = $state('none');
  fraction = $state(0);
  bytes = $state(0);
  problem = $state('');
  remark = $state('');
  private root = '';
  private looks = 0;

  /** Returns how to stop watching. */
  watch(): () => void {
    this.root = location.origin + withBase('/');
    this.problem = obstacle();
    if (this.problem) this.stage = 'impossible';
    else {
      this.look().catch(() => {
        this.stage = 'impossible';
        this.problem = 'This browser is set to block site data. Allow it for this site, and reload.';
      });
    }
    const channel = new BroadcastChannel(nameFor(this.root));
    channel.onmessage = ({ data }: MessageEvent<News>) => {
      if (data.kind === 'progress') this.fraction = data.fraction;
      else this.problem = data.message;
    };
    return () => channel.close();
  }

  /** Saves the book, finishes an earlier try, or fetches a newer version. */
  async save(): Promise<void> {
    const wasSaved = this.stage === 'saved';
    this.problem = this.remark = '';
    this.fraction = 0;
    if (!wasSaved) this.stage = 'saving';
    try {
      const known = await this.registration();
      const registration = await (known?.active
        ? known.update()
        : navigator.serviceWorker.register(this.root + WORKER_FILE));
      const { active, installing, waiting } = registration ?? known!;
      if (active && !installing && !waiting) {
        if (wasSaved) this.remark = 'This is the latest version.';
        else await ask(active, 'mend');
      }
      // Asks the browser not to clear the copy when space runs short. It may say no.
      void navigator.storage?.persist?.();
    } catch {
      this.problem = 'The server could not be reached, or the browser blocks site data. Check both, and try again.';
    }
    await this.look();
  }

  /** Reloads this page only, and only if the book is open nowhere else. */
  async useUpdate(): Promise<void> {
    const waiting = (await this.registration())?.waiting;
    if (!waiting) return this.look();
    const reload = (): void => void (waiting.state === 'activated' && location.reload());
    waiting.addEventListener('statechange', reload);
    if ((await ask(waiting, 'take-over')).otherTabs <= 0) return;
    waiting.removeEventListener('statechange', reload);
    this.remark = 'The book is open in another tab or window, which may be showing a class. Close that first.';
  }

  async remove(): Promise<void> {
    await (await this.registration())?.unregister();
    const names = (await caches.keys()).filter((name) => name.startsWith(nameFor(this.root)));
    await Promise.all(names.map((name) => caches.delete(name)));
    this.problem = this.remark = '';
    await this.look();
  }

  private async registration(): Promise<ServiceWorkerRegistration | undefined> {
    const found = await navigator.serviceWorker.getRegistration(this.root);
    return found?.scope === this.root ? found : undefined;
  }

  /** "Saved" is said only when the serving worker has counted every file. */
  private async look(): Promise<void> {
    const turn = ++this.looks;
    const registration = await this.registration();
    const { installing, waiting, active } = registration ?? {};
    if (registration) registration.onupdatefound = () => void this.look();
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = () => void this.look();
    if (installing) installing.onstatechange = () => this.afterInstalling(installing);
    const answer = active?.state === 'activated' ? await ask(active, 'check') : null;
    if (turn !== this.looks) return;
    const isUnderWay = installing || (!answer && (waiting || active));
    this.stage = answer?.isWhole ? 'saved' : isUnderWay ? 'saving' : 'unsaved';
    this.update = !answer ? 'none' : installing ? 'arriving' : waiting ? 'ready' : 'none';
    this.bytes = answer?.bytes ?? 0;
  }

  private afterInstalling(worker: ServiceWorker): void {
    if (worker.state === 'redundant') this.problem ||= 'The download was stopped. Try again: what has arrived is kept.';
    void this.look();
  }
}
