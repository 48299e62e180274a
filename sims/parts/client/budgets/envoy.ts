import type { RetryBudget, Verdict } from './budget.ts';

/** Envoy's retry budget limits retries in progress to a share of the calls in flight. It has no memory. */
export class EnvoyBudget implements RetryBudget {
  /** Counted from the moment they are granted, so a retry holds its place while it backs off. */
  retrying = 0;
  private inFlight = 0;
  declare private readonly percent: number;
  declare private readonly minRetrying: number;

  constructor(percent = 20, minRetrying = 3) {
    this.percent = percent;
    this.minRetrying = minRetrying;
  }

  get limit(): number {
    return Math.max(this.minRetrying, Math.floor((this.percent * this.inFlight) / 100));
  }

  attemptStarted(): void {
    this.inFlight++;
  }

  attemptEnded(_verdict: Verdict, isRetry: boolean): void {
    this.inFlight--;
    if (isRetry) this.retrying--;
  }

  allowRetry(): boolean {
    if (this.retrying >= this.limit) return false;
    this.retrying++;
    return true;
  }
}
