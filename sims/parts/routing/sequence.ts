import type { Simulation } from '../../kernel/simulation.ts';
import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

class SequenceCall implements Caller {
  declare private readonly sim: Simulation;
  declare private readonly steps: readonly Service[];
  declare private readonly attempt: Attempt;
  declare private readonly caller: Caller;
  private nextStep = 0;
  private degraded = false;

  constructor(sim: Simulation, steps: readonly Service[], attempt: Attempt, caller: Caller) {
    this.sim = sim;
    this.steps = steps;
    this.attempt = attempt;
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    if (!succeeded(outcome)) return this.caller.complete('failed');
    this.degraded ||= outcome === 'degraded';
    const step = this.steps[this.nextStep++];
    if (step === undefined) return this.caller.complete(this.degraded ? 'degraded' : 'ok');
    this.sim.countAttempt();
    step.call(this.attempt, this);
  }
}

/** Calls each dependency in turn. However one lets it down, its own caller sees a failure. */
export class Sequence implements Service {
  declare private readonly sim: Simulation;
  declare private readonly steps: readonly Service[];

  constructor(sim: Simulation, steps: readonly Service[]) {
    this.sim = sim;
    this.steps = steps;
  }

  call(attempt: Attempt, caller: Caller): void {
    new SequenceCall(this.sim, this.steps, attempt, caller).complete('ok');
  }
}
