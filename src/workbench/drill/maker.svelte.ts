// Makes a drill of the scenario on the bench, packs it into a link, and checks it by playing that link.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Values } from '#contract/params.ts';
import { linkWithData } from '#figure/export/with-data.ts';
import { settled } from '#figure/state/settled.ts';
import { troubleIn } from '#lab/drill/course.ts';
import { makeDrill, type Play } from '#lab/drill/make.ts';
import type { Drill } from '#lab/drill/play.ts';
import type { Decision } from '#lab/drill/rollouts.ts';
import { timelineOf } from '#lab/drill/words.ts';
import { DRILL_PARAMS, drillKeysIn, NO_DRILL, type DrillKeys } from '#lab/scenario/drill-keys.ts';
import type { Params } from '#lab/scenario/params.ts';
import { resolved } from '#lab/scenario/what-if.ts';
import { withBase } from '#link/address.ts';
import { encodeValue, MAX_READ_CHARS, readLink, writeLink } from '#link/link.ts';
import { pack } from '#link/packing.ts';
import type { Setting } from '#link/setting.ts';
import { workerCount } from '#run/pool/worker-count.ts';
import { Runner } from '#run/runner.ts';
import type { Bench } from '../bench.svelte.ts';

/** For the site's address, and the player's decisions. */
const SPARE_CHARS = 1000;

export interface Checked {
  address: string;
  /** Played with no decisions, to its debrief. */
  drill: Drill;
}

export class Maker {
  /** How far the search for a drill has got; null if there is none under way. */
  progress: number | null = $state(null);
  /** The last drill that played. It is out of date while `isChecking`, or if there is a `problem`. */
  checked: Checked | null = $state.raw(null);
  isChecking = $state(false);
  problem = $state('');
  private readonly bench: Bench;
  private runners: Runner[] = [];
  /** Counts what has been asked for, so that a late answer is dropped. */
  private turn = 0;
  private scenario: { link: string; setting: Promise<Setting> } | undefined;

  constructor(bench: Bench) {
    this.bench = bench;
  }

  stop(): void {
    this.turn++;
    for (const runner of this.runners.splice(0)) runner.cancel();
    this.progress = null;
    this.isChecking = false;
  }

  make(): Promise<void> {
    return this.attempt(async (isCurrent) => {
      this.progress = 0;
      await settled(this.bench.figure);
      const setting = await this.withoutDrill();
      const play: Play = async (keys, decisions, withDebrief) => {
        const scenario = await this.packed(setting, keys);
        if (!isCurrent()) throw new Error('Cancelled.');
        return this.play(scenario, setting.seed, decisions, withDebrief);
      };
      const p = resolved(this.bench.editingFirst.latest);
      const keys = await makeDrill(p, play, {
        lanes: workerCount(),
        progress: (fraction) => isCurrent() && (this.progress = fraction),
      });
      if (isCurrent()) this.bench.editingFirst.edit(keys);
    });
  }

  check(): Promise<void> {
    return this.attempt(async (isCurrent) => {
      this.isChecking = true;
      const setting = await this.withoutDrill();
      const p = this.bench.editingFirst.latest;
      // The lab's finding names the loop that kept the system down, which a list of the trouble does not.
      const found = `${timelineOf(troubleIn(resolved(p)), p)}\n\n${this.bench.figure.firstRun?.finding ?? ''}`;
      const cause = p.cause || found.slice(0, DRILL_PARAMS.cause.maxLength).trim();
      const scenario = await this.packed(setting, { ...drillKeysIn(p), cause });
      if (!isCurrent()) return;
      const drill = await this.play(scenario, setting.seed, [], true);
      // The seed comes first, so that a link which is cut short never plays as another run.
      const keys = `${setting.seed === 1 ? '' : `seed=${setting.seed}&`}actions=&debrief=off&scenario=${encodeValue(scenario)}`;
      this.checked = { drill, address: `${location.origin}${withBase('/drill/')}#${keys}` };
    });
  }

  private async attempt(work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    this.stop();
    const { turn } = this;
    const isCurrent = (): boolean => turn === this.turn;
    this.problem = '';
    await work(isCurrent).catch((error: Error) => isCurrent() && (this.problem = error.message));
    if (isCurrent()) this.stop();
  }

  /** With the reader's data in it, which is boiled down once and not at each edit of the drill. */
  private withoutDrill(): Promise<Setting> {
    const { card, upload, setting: whole } = this.bench.figure;
    const setting = { ...whole, params: { ...whole.params, ...NO_DRILL }, timeMs: null };
    const link = `${upload?.key} ${writeLink(card, setting)}`;
    const withData = async (): Promise<Setting> =>
      readLink(card, await linkWithData({ card, setting, upload })).setting;
    if (this.scenario?.link !== link) this.scenario = { link, setting: upload ? withData() : Promise.resolve(setting) };
    return this.scenario.setting;
  }

  private async packed(setting: Setting, keys: DrillKeys): Promise<string> {
    const params = { ...(setting.params as Params), ...keys } as Values;
    const link = writeLink(this.bench.figure.card, { ...setting, params });
    if (link.length + SPARE_CHARS > MAX_READ_CHARS)
      throw new Error('This drill is longer than the limit of 64 kB for a link. Shorten its words or its data.');
    return pack(link);
  }

  private play(scenario: string, seed: number, actions: Decision[], debrief: boolean): Promise<Drill> {
    return new Promise((resolve, reject) => {
      const runner = new Runner((update) => {
        if (update.kind === 'done') resolve(update.evaluation.a.result as Drill);
        else if (update.kind === 'refused') reject(new Refusal(update.message));
      });
      this.runners.push(runner);
      runner.run({
        id: 'drill',
        inputs: { params: { scenario, actions, debrief }, b: null, seed, data: null },
        upload: null,
      });
    });
  }
}
