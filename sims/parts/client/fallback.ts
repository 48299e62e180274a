import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

class FallbackCall implements Caller {
  declare private readonly caller: Caller;

  constructor(caller: Caller) {
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    this.caller.complete(succeeded(outcome) ? outcome : 'degraded');
  }
}

/** Turns any failure into a lesser answer. */
export class Fallback implements Service {
  declare private readonly inner: Service;

  constructor(inner: Service) {
    this.inner = inner;
  }

  call(attempt: Attempt, caller: Caller): void {
    this.inner.call(attempt, new FallbackCall(caller));
  }
}
