import { Deque } from '../../kernel/deque.ts';
import { MAX_WAITING, tooManyWaiting } from '../../kernel/limits.ts';

export interface Waiter {
  readonly arrivedMs: number;
  readonly deadlineMs: number;
  /** Set by the queue: CoDel's allowance, fixed on the way in. */
  shedAfterMs: number;
  drop(outcome: 'expired' | 'refused'): void;
}

/** The rules combine freely. With none, the queue is an unbounded first-in, first-out line. */
export interface QueueRules {
  /** Refuse arrivals while this many are waiting. */
  limit?: number;
  /** Drop a request that is past its deadline when its turn comes. */
  dropExpired?: boolean;
  /** Take the newest once the queue has not been empty for `STANDING_MS`. */
  adaptiveLifo?: boolean;
  /** Let a request wait `STANDING_MS`, or only `CODEL_TARGET_MS` if it joins a standing queue. */
  codel?: boolean;
}

const STANDING_MS = 100;
const CODEL_TARGET_MS = 5;

export type QueueName = 'fifo' | 'deadline' | 'bounded' | 'lifo' | 'codel';

/** The five queues that the book compares. Only `bounded` uses the limit. */
export function rulesOf(name: QueueName, limit: number): QueueRules {
  return {
    limit: name === 'bounded' ? limit : Infinity,
    dropExpired: name !== 'fifo' && name !== 'codel',
    adaptiveLifo: name === 'lifo',
    codel: name === 'codel',
  };
}

/** Who waits, and who goes next. It has no scheduler: the caller says what time it is. */
export class WaitQueue<Item extends Waiter> {
  private readonly items = new Deque<Item>();
  declare private readonly rules: Required<QueueRules>;
  private lastEmptyMs = 0;

  constructor({ limit = Infinity, dropExpired = false, adaptiveLifo = false, codel = false }: QueueRules = {}) {
    this.rules = { limit, dropExpired, adaptiveLifo, codel };
  }

  get length(): number {
    return this.items.length;
  }

  /** Those already waiting stay, even past a new limit. */
  changeRules(rules: QueueRules): void {
    Object.assign(this.rules, new WaitQueue(rules).rules);
  }

  /** False if the queue is full. */
  offer(item: Item): boolean {
    const { length } = this.items;
    if (length >= this.rules.limit) return false;
    if (length >= MAX_WAITING) throw tooManyWaiting();
    if (length === 0) this.lastEmptyMs = item.arrivedMs;
    if (this.rules.codel) {
      item.shedAfterMs = item.arrivedMs + (this.isStanding(item.arrivedMs) ? CODEL_TARGET_MS : STANDING_MS);
    }
    this.items.push(item);
    return true;
  }

  /** The next request worth serving. Those passed over on the way are dropped. */
  take(nowMs: number): Item | undefined {
    const { items, rules } = this;
    for (;;) {
      const item = rules.adaptiveLifo && this.isStanding(nowMs) ? items.takeNewest() : items.takeOldest();
      if (item === undefined) return undefined;
      if (rules.dropExpired && nowMs >= item.deadlineMs) item.drop('expired');
      else if (rules.codel && nowMs > item.shedAfterMs) item.drop('refused');
      else return item;
    }
  }

  /** Empties the queue, oldest first. */
  clear(): Item[] {
    return Array.from({ length: this.items.length }, () => this.items.takeOldest()!);
  }

  private isStanding(nowMs: number): boolean {
    return nowMs - this.lastEmptyMs > STANDING_MS;
  }
}
