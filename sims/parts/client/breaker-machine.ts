import { BreakerWindow, type WindowVerdict, type WindowKind } from './breaker-window.ts';

export type BreakerState = 'closed' | 'open' | 'half-open';

export interface BreakerRules {
  /** Opens when at least this share of the window failed. */
  failurePercent: number;
  /** Opens when at least this share of the window took longer than `slowMs`. */
  slowPercent: number;
  slowMs: number;
  windowKind: WindowKind;
  /** In calls, or in seconds for a `time` window. */
  windowSize: number;
  /** No verdict is reached on fewer results than this. */
  minimumCalls: number;
  /** How long it stays open. */
  waitMs: number;
  /** How many calls it lets through while half-open. */
  trials: number;
}

export const RESILIENCE4J_DEFAULTS: Readonly<BreakerRules> = {
  failurePercent: 50,
  slowPercent: 100,
  slowMs: 60_000,
  windowKind: 'count',
  windowSize: 100,
  minimumCalls: 100,
  waitMs: 60_000,
  trials: 10,
};

/** Resilience4j's state machine. It has no timer: it moves only when asked for a permit or told a result. */
export class BreakerMachine {
  declare readonly rules: Readonly<BreakerRules>;
  state: BreakerState = 'closed';
  declare window: BreakerWindow;
  private openedAtMs = 0;
  private trialsLeft = 0;

  constructor(rules: Partial<BreakerRules> = {}) {
    this.rules = { ...RESILIENCE4J_DEFAULTS, ...rules };
    this.window = new BreakerWindow(this.rules.windowKind, this.rules.windowSize);
  }

  /** How many results the present window needs before it is judged. */
  get resultsNeeded(): number {
    const { minimumCalls, trials, windowKind, windowSize } = this.rules;
    if (this.state === 'half-open') return Math.min(minimumCalls, trials);
    return windowKind === 'count' ? Math.min(minimumCalls, windowSize) : minimumCalls;
  }

  /** Whether a call may go ahead now. A trial's permit is not given back when the trial ends. */
  permit(nowMs: number): boolean {
    if (this.state === 'open' && nowMs > this.openedAtMs + this.rules.waitMs) {
      this.state = 'half-open';
      this.trialsLeft = this.rules.trials;
      this.window = new BreakerWindow('count', this.rules.trials);
    }
    return this.state === 'closed' || (this.state === 'half-open' && this.trialsLeft-- > 0);
  }

  /** A result counts in the state that it finds, even if its call began in another. */
  record(failed: boolean, durationMs: number, nowMs: number): WindowVerdict {
    const { rules, window } = this;
    const verdict = { failed, slow: durationMs > rules.slowMs };
    window.add(verdict, nowMs);
    if (this.state === 'open' || window.calls < this.resultsNeeded) return verdict;

    const percentOf = (count: number): number => (100 * count) / window.calls;
    if (percentOf(window.failed) >= rules.failurePercent || percentOf(window.slow) >= rules.slowPercent) {
      this.state = 'open';
      this.openedAtMs = nowMs;
    } else if (this.state === 'half-open') {
      this.state = 'closed';
      this.window = new BreakerWindow(rules.windowKind, rules.windowSize);
    }
    return verdict;
  }
}
