import type { Attempt, Caller, Outcome, Service } from '../service.ts';

/** Google's four levels, most important first. An attempt's `kind` is an index into this list. */
export const CRITICALITIES = ['CRITICAL_PLUS', 'CRITICAL', 'SHEDDABLE_PLUS', 'SHEDDABLE'] as const;

/** What a call that has lost its tag is taken for. */
const DEFAULT_CRITICALITY = CRITICALITIES.indexOf('CRITICAL');

/** How much of the limit each level may fill. The shares are the book's own. */
export const SHARE_OF_LIMIT = [1, 0.8, 0.6, 0.4] as const;

export interface ShedOptions {
  /** The most calls allowed inside at once, waiting or running. */
  limit: number;
  /** Refuse the lower levels sooner. Without it, whoever comes at a bad moment is refused. */
  byCriticality?: boolean;
  /** Takes the calls that are turned away, where saying no costs something. Without it they are refused at once. */
  overflow?: Service;
}

class AdmittedCall implements Caller {
  declare private readonly shed: Shed;
  declare private readonly caller: Caller;

  constructor(shed: Shed, caller: Caller) {
    this.shed = shed;
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    this.shed.inside--;
    this.caller.complete(outcome);
  }
}

/** Admission control: counts the calls inside, and turns new ones away when there are too many. */
export class Shed implements Service {
  inside = 0;
  declare private readonly options: ShedOptions;
  declare private readonly inner: Service;

  constructor(options: ShedOptions, inner: Service) {
    this.options = options;
    this.inner = inner;
  }

  call(attempt: Attempt, caller: Caller): void {
    const { limit, byCriticality, overflow } = this.options;
    const share = byCriticality ? (SHARE_OF_LIMIT[attempt.kind] ?? SHARE_OF_LIMIT[DEFAULT_CRITICALITY]!) : 1;
    if (this.inside < limit * share) {
      this.inside++;
      this.inner.call(attempt, new AdmittedCall(this, caller));
    } else if (overflow) overflow.call(attempt, caller);
    else caller.complete('refused');
  }
}

/** A hop that does not pass the criticality on, so that every call beyond it looks alike. */
export class LoseCriticality implements Service {
  declare private readonly inner: Service;

  constructor(inner: Service) {
    this.inner = inner;
  }

  call(attempt: Attempt, caller: Caller): void {
    const untagged = attempt.copy();
    untagged.kind = DEFAULT_CRITICALITY;
    this.inner.call(untagged, caller);
  }
}
