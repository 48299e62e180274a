import type { Simulation } from '../../kernel/simulation.ts';
import { OutlierDetector, type OutlierOptions } from './outliers.ts';
import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

export interface BalancerOptions {
  /** Switches outlier ejection on; `{}` takes Envoy's defaults. */
  outliers?: OutlierOptions | undefined;
}

/** With fewer than this share of its hosts in, Envoy distrusts its own verdicts and sends to them all. */
const PANIC_PERCENT = 50;

function isPanic(hosts: number, ejected: number): boolean {
  return 100 * (hosts - ejected) < PANIC_PERCENT * hosts;
}

class HostCall implements Caller {
  declare private readonly sim: Simulation;
  declare private readonly detector: OutlierDetector;
  declare private readonly host: number;
  declare private readonly caller: Caller;

  constructor(sim: Simulation, detector: OutlierDetector, host: number, caller: Caller) {
    this.sim = sim;
    this.detector = detector;
    this.host = host;
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    this.detector.record(this.host, !succeeded(outcome), this.sim.nowMs);
    this.caller.complete(outcome);
  }
}

/** Takes copies of a service in turn, passing over any that is ejected. A timeout counts only if it is inside a copy. */
export class Balancer implements Service {
  declare readonly detector: OutlierDetector | undefined;
  declare private readonly sim: Simulation;
  declare private readonly copies: readonly Service[];
  private last = -1;

  constructor(sim: Simulation, options: BalancerOptions, copies: readonly Service[]) {
    this.sim = sim;
    this.copies = copies;
    this.detector = options.outliers && new OutlierDetector(copies.length, options.outliers);
  }

  call(attempt: Attempt, caller: Caller): void {
    const { copies, detector, sim } = this;
    detector?.advanceTo(sim.nowMs);
    const skipsEjected = detector !== undefined && !isPanic(copies.length, detector.ejectedNow);
    do this.last = (this.last + 1) % copies.length;
    while (skipsEjected && detector.isEjected(this.last));
    copies[this.last]!.call(attempt, detector ? new HostCall(sim, detector, this.last, caller) : caller);
  }
}
