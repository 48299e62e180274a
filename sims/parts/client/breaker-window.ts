/** How one finished call is remembered. A call can be both failed and slow. */
export interface WindowVerdict {
  readonly failed: boolean;
  readonly slow: boolean;
}

interface Tally {
  calls: number;
  failed: number;
  slow: number;
}

/** `count` keeps the last so many calls; `time` keeps the calls of the last so many seconds. */
export type WindowKind = 'count' | 'time';

/** A breaker's memory: a ring with one slot for each call, or for each second. */
export class BreakerWindow implements Tally {
  calls = 0;
  failed = 0;
  slow = 0;
  declare private readonly kind: WindowKind;
  declare private readonly size: number;
  private readonly slots: Tally[] = [];
  private newest = -1;

  constructor(kind: WindowKind, size: number) {
    this.kind = kind;
    this.size = size;
  }

  add(verdict: WindowVerdict, nowMs: number): void {
    const position = this.kind === 'count' ? this.newest + 1 : Math.floor(nowMs / 1000);
    for (let stale = Math.max(this.newest + 1, position - this.size + 1); stale <= position; stale++) {
      const slot = this.slots[stale % this.size];
      if (slot) this.change(slot, -slot.calls, -slot.failed, -slot.slow);
    }
    this.newest = position;
    const slot = (this.slots[position % this.size] ??= { calls: 0, failed: 0, slow: 0 });
    this.change(slot, 1, Number(verdict.failed), Number(verdict.slow));
  }

  private change(slot: Tally, calls: number, failed: number, slow: number): void {
    slot.calls += calls;
    slot.failed += failed;
    slot.slow += slow;
    this.calls += calls;
    this.failed += failed;
    this.slow += slow;
  }
}
