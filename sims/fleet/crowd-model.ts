// Clients that each have at most one request out, and the leases that their answers renew.
import { Countdowns, type Countdown } from '../kernel/countdowns.ts';
import { MAX_WAITING, Refusal } from '../kernel/limits.ts';
import { mix, type Random } from '../kernel/random.ts';
import type { Task } from '../kernel/simulation.ts';
import type { Interval } from '../math/time.ts';
import { TrafficCursor, type Phase, type Traffic } from '../parts/client/traffic.ts';
import { succeeded, type Caller, type Outcome } from '../parts/service.ts';
import type { Level } from '../record/readings.ts';
import type { CallHooks, CallSite, Source } from '../scenarios/system/part.ts';

export interface CrowdRules {
  clients: number;
  habit: 'think' | 'poll';
  everyMs: number;
  comebackMs: number;
  spreadMs: number;
  leaseMs: number;
  leaseSpreadMs: number;
}

/** The signal that holds the share of a crowd whose leases have lapsed. */
export const lapsedSignal = (source: string): string => `lapsed:${source}`;

/** Keeps the clock moving when a client that never waits is answered at once. */
const LEAST_CYCLE_MS = 1;

const isBreak = ({ perS, toPerS = perS }: Phase): boolean => perS === 0 && toPerS === 0;

class Client implements Task, Caller {
  declare readonly id: number;
  turns = 0;
  sentMs = 0;
  renewal: Renewal | undefined = undefined;
  hasLapsed = false;
  isGone = false;
  /** Its next request is another try at one that failed. */
  isReturning = false;
  declare private readonly crowd: CrowdModel;

  constructor(crowd: CrowdModel, id: number) {
    this.crowd = crowd;
    this.id = id;
  }

  run(): void {
    if (!this.isGone) this.crowd.send(this);
  }

  complete(outcome: Outcome): void {
    this.crowd.answered(this, outcome);
  }
}

class Renewal implements Countdown {
  declare readonly client: Client;
  declare readonly sinceMs: number;

  constructor(client: Client, sinceMs: number) {
    this.client = client;
    this.sinceMs = sinceMs;
  }

  get isSettled(): boolean {
    return this.client.renewal !== this;
  }
}

export class CrowdModel implements CallHooks {
  declare private readonly site: CallSite;
  declare private readonly rules: CrowdRules;
  declare private readonly random: Random;
  declare private readonly leaseLuck: Random;
  declare private readonly leases: Countdowns<Renewal>;
  declare private readonly signal: { value: number };
  declare private readonly levels: Record<'waiting' | 'lapsed', Level>;
  declare private readonly countReturn: () => void;
  declare private source: Source;
  /** How fast the clients' clocks run. In a break they run on, and whoever falls due waits for its end. */
  declare private clock: Traffic;
  declare private breaks: Interval[];
  private readonly clients: Client[] = [];
  private joined = 0;
  private waiting = 0;
  private lapsed = 0;

  constructor(site: CallSite, rules: CrowdRules) {
    const { sim, name, toName, readings } = site;
    this.site = site;
    this.rules = rules;
    this.random = sim.random(`crowd:${name}`);
    this.leaseLuck = sim.random(`lease:${name}`);
    this.signal = site.signal(lapsedSignal(name.slice(0, -toName.length - 1)));
    this.levels = { waiting: readings.level('clientsWaiting'), lapsed: readings.level('lapsed') };
    this.countReturn = readings.counter('returns');
    this.leases = new Countdowns(
      sim,
      () => rules.leaseMs,
      (renewal) => this.runOut(renewal),
    );
  }

  start(source: Source): void {
    const { pace } = source;
    this.source = source;
    this.clock = pace.map((phase) => (isBreak(phase) ? { fromMs: phase.fromMs, perS: 1 } : phase));
    this.breaks = pace.flatMap((phase, at) =>
      isBreak(phase)
        ? { fromMs: phase.fromMs, untilMs: pace.slice(at).find((p) => !isBreak(p))?.fromMs ?? Infinity }
        : [],
    );
    this.resize(true);
  }

  changed(): void {
    this.resize(false);
    const hasLeases = this.rules.leaseMs < Infinity;
    for (const client of this.clients) if (!hasLeases || !client.renewal) this.renew(client, this.site.sim.nowMs);
    this.leases.review();
  }

  /** For the crowd's own clients. */
  send(client: Client): void {
    client.sentMs = this.site.sim.nowMs;
    this.levels.waiting.set(++this.waiting);
    if (client.isReturning) this.countReturn();
    this.source.send(client);
  }

  /** For the crowd's own clients. */
  answered(client: Client, outcome: Outcome): void {
    this.levels.waiting.set(--this.waiting);
    if (client.isGone) return;
    const { habit, everyMs, comebackMs, spreadMs } = this.rules;
    const { nowMs } = this.site.sim;
    const random = this.random.at(mix(client.id, ++client.turns));
    if (succeeded(outcome)) this.renew(client, nowMs);
    client.isReturning = !succeeded(outcome) && comebackMs < Infinity;
    let dueMs: number;
    if (client.isReturning) dueMs = nowMs + comebackMs + random.between(0, spreadMs);
    else if (habit === 'poll') dueMs = this.after(client.sentMs, everyMs);
    else dueMs = this.after(nowMs, random.exponential(everyMs));
    this.wake(client, Math.max(dueMs, nowMs, client.sentMs + LEAST_CYCLE_MS));
  }

  /** Newcomers are spread over one period, as those that the run begins with are. */
  private resize(isFirst: boolean): void {
    const { clients, rules } = this;
    const { nowMs } = this.site.sim;
    if (rules.clients > MAX_WAITING)
      throw new Refusal('A crowd passed the limit of 5 million simulated clients. Make it smaller.');
    for (const client of clients.splice(rules.clients)) {
      client.isGone = true;
      client.renewal = undefined;
      this.setLapsed(client, false);
    }
    for (let at = 0, count = rules.clients - clients.length; at < count; at++) {
      const client = new Client(this, this.joined++);
      const random = this.random.at(mix(client.id, 0));
      const phaseMs = (rules.everyMs * (at + random.next())) / count;
      clients.push(client);
      this.renew(client, isFirst ? phaseMs - rules.everyMs : nowMs);
      this.wake(client, this.after(nowMs, rules.habit === 'poll' ? phaseMs : random.exponential(rules.everyMs)));
    }
    this.publish();
  }

  private after(fromMs: number, waitMs: number): number {
    if (waitMs === 0) return fromMs;
    return new TrafficCursor(this.clock).timeAfter(fromMs, waitMs / 1000);
  }

  private wake(client: Client, dueMs: number): void {
    let atMs = dueMs;
    for (const { fromMs, untilMs } of this.breaks)
      if (atMs >= fromMs && atMs < untilMs) atMs = untilMs + this.random.between(0, this.rules.spreadMs);
    if (atMs < Infinity) this.site.sim.at(atMs, client);
  }

  private renew(client: Client, atMs: number): void {
    client.renewal = this.rules.leaseMs < Infinity ? new Renewal(client, atMs) : undefined;
    if (client.renewal) this.leases.add(client.renewal);
    this.setLapsed(client, false);
  }

  private runOut(renewal: Renewal): void {
    const { client } = renewal;
    const { leaseSpreadMs } = this.rules;
    if (leaseSpreadMs === 0) return this.setLapsed(client, true);
    const extraMs = this.leaseLuck.at(client.id).between(0, leaseSpreadMs);
    this.site.sim.after(extraMs, { run: () => renewal.isSettled || this.setLapsed(client, true) });
  }

  private setLapsed(client: Client, hasLapsed: boolean): void {
    if (client.hasLapsed === hasLapsed) return;
    client.hasLapsed = hasLapsed;
    this.lapsed += hasLapsed ? 1 : -1;
    this.publish();
  }

  private publish(): void {
    this.signal.value = this.lapsed / Math.max(1, this.clients.length);
    this.levels.lapsed.set(100 * this.signal.value);
  }
}
