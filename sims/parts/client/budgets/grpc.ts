import type { RetryBudget, Verdict } from './budget.ts';

/** gRPC's retry throttle: a failure costs a token, a success earns a fraction, and retries need over half a bucket. */
export class GrpcBudget implements RetryBudget {
  declare readonly maxTokens: number;
  declare tokens: number;
  declare private readonly tokenRatio: number;

  constructor(maxTokens = 10, tokenRatio = 0.1) {
    this.maxTokens = maxTokens;
    this.tokens = maxTokens;
    this.tokenRatio = tokenRatio;
  }

  attemptEnded(verdict: Verdict): void {
    if (verdict === 'ok') this.tokens = Math.min(this.maxTokens, this.tokens + this.tokenRatio);
    else if (verdict === 'retryable') this.tokens = Math.max(0, this.tokens - 1);
  }

  allowRetry(): boolean {
    return this.tokens > this.maxTokens / 2;
  }
}
