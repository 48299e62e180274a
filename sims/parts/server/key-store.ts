import { DAY_MS } from '../../math/time.ts';

/** Idempotency keys as version 1 of Stripe's API keeps them, forgotten at the earliest moment that it allows. */
export class KeyStore {
  private readonly entries = new Map<string, { request: string; sinceMs: number; status?: number }>();

  /** A number is the stored status, to be replayed. After `run`, the server must call `finish`. */
  begin(key: string, request: string, nowMs: number): 'run' | 'in-use' | 'mismatch' | number {
    const entry = this.entries.get(key);
    if (entry && nowMs - entry.sinceMs < DAY_MS) {
      return entry.request === request ? (entry.status ?? 'in-use') : 'mismatch';
    }
    this.entries.set(key, { request, sinceMs: nowMs });
    return 'run';
  }

  /** Errors are stored too. */
  finish(key: string, status: number): void {
    this.entries.get(key)!.status = status;
  }
}
