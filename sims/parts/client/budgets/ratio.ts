import type { RetryBudget } from './budget.ts';

const SLICES = 10;

/** Allows retries up to a share of recent first attempts, plus a standing reserve. A refusal costs nothing. */
export class RatioBudget implements RetryBudget {
  declare private readonly percent: number;
  declare private readonly reserve: number;
  declare private readonly sliceMs: number;
  // In hundredths of a retry, so that whole percentages add up exactly. The newest slice is last.
  private readonly slices = new Array<number>(SLICES).fill(0);
  private newestSlice = 0;
  private total = 0;

  constructor(percent: number, windowMs: number, reserve: number) {
    this.percent = percent;
    this.reserve = reserve;
    this.sliceMs = windowMs / SLICES;
  }

  /** How many retries it could pay for now. Negative when deposits have expired ahead of what they paid for. */
  balance(nowMs: number): number {
    this.add(0, nowMs);
    return this.reserve + this.total / 100;
  }

  attemptStarted(isRetry: boolean, nowMs: number): void {
    if (!isRetry) this.add(this.percent, nowMs);
  }

  allowRetry(nowMs: number): boolean {
    if (this.balance(nowMs) < 1) return false;
    this.add(-100, nowMs);
    return true;
  }

  private add(hundredths: number, nowMs: number): void {
    const slice = Math.floor(nowMs / this.sliceMs);
    for (let expired = Math.min(SLICES, slice - this.newestSlice); expired > 0; expired--) {
      this.total -= this.slices.shift()!;
      this.slices.push(0);
    }
    this.newestSlice = slice;
    this.slices[SLICES - 1]! += hundredths;
    this.total += hundredths;
  }
}

/** Finagle's: 20% of the last ten seconds' requests, plus ten retries a second. */
export function finagleBudget(percent = 20): RatioBudget {
  return new RatioBudget(percent, 10_000, 100);
}

/** Google's: 10% of requests. The two-minute window is our choice, borrowed from its client-side throttle. */
export function googleBudget(percent = 10): RatioBudget {
  return new RatioBudget(percent, 120_000, 0);
}
