import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

class FallbackCall implements Caller {
  declare private readonly caller: Caller;
  declare private readonly answer: Outcome;

  constructor(caller: Caller, answer: Outcome) {
    this.caller = caller;
    this.answer = answer;
  }

  complete(outcome: Outcome): void {
    this.caller.complete(succeeded(outcome) ? outcome : this.answer);
  }
}

/** Turns any failure into an answer, by default a lesser one. */
export class Fallback implements Service {
  declare private readonly inner: Service;
  declare private readonly answer: Outcome;

  constructor(inner: Service, answer: 'degraded' | 'ok' = 'degraded') {
    this.inner = inner;
    this.answer = answer;
  }

  call(attempt: Attempt, caller: Caller): void {
    this.inner.call(attempt, new FallbackCall(caller, this.answer));
  }
}
