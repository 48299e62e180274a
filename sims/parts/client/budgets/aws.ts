import type { RetryBudget, Verdict } from './budget.ts';

/** The AWS SDKs' standard mode. A retry after a transient error costs 14 tokens, and only successes put any back. */
export class AwsBudget implements RetryBudget {
  declare readonly maxTokens: number;
  declare readonly retryCost: number;
  declare tokens: number;

  constructor(maxTokens = 500, retryCost = 14) {
    this.maxTokens = maxTokens;
    this.retryCost = retryCost;
    this.tokens = maxTokens;
  }

  attemptEnded(verdict: Verdict, isRetry: boolean): void {
    if (verdict === 'ok') this.tokens = Math.min(this.maxTokens, this.tokens + (isRetry ? this.retryCost : 1));
  }

  allowRetry(): boolean {
    if (this.tokens < this.retryCost) return false;
    this.tokens -= this.retryCost;
    return true;
  }
}
