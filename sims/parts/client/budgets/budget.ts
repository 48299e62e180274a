/** How an attempt ended, as a budget sees it. `final` is a failure that is never retried. */
export type Verdict = 'ok' | 'retryable' | 'final';

/** An allowance of retries shared by all the calls of one client. It never blocks a first attempt. */
export interface RetryBudget {
  attemptStarted?(isRetry: boolean, nowMs: number): void;
  /** Called for every attempt, the last one included, before any retry is asked for. */
  attemptEnded?(verdict: Verdict, isRetry: boolean, nowMs: number): void;
  /** Asked once for each retry that the count allows. A yes spends the allowance, and the retry is always sent. */
  allowRetry(nowMs: number): boolean;
}
