// Turns a scenario into a drill: finds a response that beats doing nothing, and hides it among others.
import { Refusal } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { eachAtOnce } from '#contract/at-once.ts';
import { actionRow, DRILL_PARAMS, NO_DRILL, type DrillKeys } from '../scenario/drill-keys.ts';
import { frontOf } from '../scenario/edits.ts';
import { isResponse } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import { troubleIn } from './course.ts';
import { beatMsOf, hasRoomFor, optionsFor, responsesOf, withOption, type Option, type Runbook } from './options.ts';
import type { Drill } from './play.ts';
import type { Decision } from './rollouts.ts';

/** Plays the scenario with these keys. */
export type Play = (keys: DrillKeys, decisions: Decision[], withDebrief: boolean) => Promise<Drill>;

/** Options in the order that they are decided, each so many beats after the page. */
type Plan = { option: Option; beats: number }[];

/** Of what doing nothing spends. Less than this is luck. */
const LEAST_SAVING = 0.03;
/** A longer plan must spend under this share of what a shorter one does. */
const WORTH_A_STEP = 0.85;
const USUAL_ACTIONS = 8;
const FEWEST_DECOYS = 3;
const DRAINS = ['purge', 'bound', 'deadlines'];
const CURES = ['rollback', 'failover', 'fallback'];
const USUAL_SUSPECTS = ['reboot', 'rollback', 'settimeout', 'add', 'setworkers'];
const NO_ACTIONS = { actions: [], effects: [] };

export function beats(spentPercent: number, nothingPercent: number): boolean {
  return spentPercent < (1 - LEAST_SAVING) * nothingPercent;
}

const inTurn = (...options: Option[]): Plan => options.map((option) => ({ option, beats: 1 }));
const isGate = ({ family }: Option): boolean => ['block', 'admit'].includes(family);
const isSame = (a: Option, b: Option): boolean => a.title === b.title;

function shuffled<Item>(items: readonly Item[], name: string): Item[] {
  const random = new Simulation(1).random(name);
  const drawn = items.map((item) => ({ item, place: random.below(1e9) }));
  return drawn.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

interface Search {
  /** How many drills may be played at once. */
  lanes: number;
  progress(fraction: number): void;
}

/** What each plan spends. */
async function tryAll(
  plans: Plan[],
  spentBy: (plan: Plan) => Promise<number>,
  { lanes, progress }: Search,
): Promise<number[]> {
  const spent: number[] = [];
  let done = 0;
  await eachAtOnce(plans, lanes, async (plan, at) => {
    spent[at] = await spentBy(plan);
    progress(++done / plans.length);
  });
  return spent;
}

/** Each that might help alone, then the best and each cure with a way to clear the backlog. */
async function bestPlan(
  p: Params,
  options: Option[],
  spentBy: (plan: Plan) => Promise<number>,
  { lanes, progress }: Search,
): Promise<{ plan: Plan; spentAlone: Map<Option, number> }> {
  const suspects = ['', frontOf(p), ...troubleIn(p).map(({ service }) => service)];
  const named = (family: string): Option => options.find((option) => option.family === family)!;
  const tried = options.filter(
    (option) => suspects.includes(option.service) && option.effects.length > 0 && !isGate(option),
  );
  const alone = await tryAll(
    tried.map((option) => inTurn(option)),
    spentBy,
    { lanes, progress: (fraction) => progress(0.7 * fraction) },
  );
  const spentAlone = new Map(tried.map((option, at) => [option, alone[at]!]));
  const ranked = tried.toSorted((a, b) => spentAlone.get(a)! - spentAlone.get(b)! || 0);
  const firsts = new Set([ranked[0]!, ...ranked.filter(({ family }) => CURES.includes(family)).slice(0, 2)]);
  const drains = ranked.filter(({ family }) => DRAINS.includes(family)).slice(0, 3);
  const longer = [
    ...[...firsts].flatMap((first) => drains.filter((drain) => drain !== first).map((drain) => inTurn(first, drain))),
    ...[4, 8].map((beats) => [...inTurn(named('block')), { option: named('admit'), beats }]),
  ];
  let best = { plan: inTurn(ranked[0]!), spent: WORTH_A_STEP * spentAlone.get(ranked[0]!)! };
  const together = await tryAll(longer, spentBy, { lanes, progress: (fraction) => progress(0.7 + 0.3 * fraction) });
  for (const [at, spent] of together.entries()) if (spent < best.spent) best = { plan: longer[at]!, spent };
  return { plan: best.plan, spentAlone };
}

/** `wanted` come first, and each that names a service has a twin that names another. */
function hiddenAmong(wanted: Option[], others: Option[], helps: (option: Option) => boolean): Option[] {
  const pool = others.filter((option) => !isGate(option));
  const twins = wanted.flatMap(
    ({ family, service }) => pool.find((other) => other.family === family && other.service !== service) ?? [],
  );
  const usual = USUAL_SUSPECTS.flatMap(
    (family) => pool.find((other) => other.family === family && !helps(other)) ?? [],
  );
  const fixes = pool.filter(({ service, effects }) => service === '' && effects.length > 0);
  const inOrder = [
    ...wanted,
    ...twins.slice(0, 2),
    ...usual.slice(0, FEWEST_DECOYS),
    ...fixes.filter(helps).slice(0, 1),
    ...fixes.filter((fix) => !helps(fix)).slice(0, 2),
    ...usual,
    ...pool.filter((option) => !helps(option)),
  ];
  const distinct = inOrder.filter((option, at) => inOrder.findIndex((other) => isSame(option, other)) === at);
  const count = Math.min(DRILL_PARAMS.actions.maxRows, Math.max(USUAL_ACTIONS, wanted.length + FEWEST_DECOYS));
  let room = DRILL_PARAMS.effects.maxRows;
  return distinct.filter(({ effects }) => effects.length <= room && (room -= effects.length) >= 0).slice(0, count);
}

/** The author's own briefing, dashboards, clues and cause are kept. */
export async function makeDrill(p: Params, play: Play, search: Search): Promise<DrillKeys> {
  const { briefing, dashboards, clues, cause } = p;
  const kept = { ...NO_DRILL, briefing, dashboards, clues, cause };
  const untouched = await play({ ...kept, pageBy: p.pageBy, actions: [actionRow({ name: 'wait' })] }, [], true);
  const { nothing, reference: real } = untouched.debrief!;
  const wasHelped = real !== null && beats(real.spentPercent, nothing.spentPercent);
  const beatMs = beatMsOf(p.duration - untouched.brief.pageAtMs);

  // The player is paged in time to do what the responders did.
  const startsMs = (isWanted: boolean): number[] =>
    p.events.filter((event) => isResponse(event) === isWanted).map(({ from }) => from);
  const inTimeMs = Math.max(
    Math.min(...startsMs(true)) - 2 * beatMs,
    Math.min(...startsMs(false), Infinity) + SECOND_MS,
  );
  const pageBy = wasHelped && inTimeMs < untouched.brief.pageAtMs ? inTimeMs : p.pageBy;
  const runbookOf = (options: Option[]): Runbook =>
    options.reduce<Runbook>(
      (runbook, option) => (hasRoomFor(runbook, option) ? withOption(runbook, option, beatMs) : runbook),
      NO_ACTIONS,
    );

  async function spentBy(plan: Plan): Promise<number> {
    const { pageAtMs } = untouched.brief;
    const runbook = runbookOf(plan.map(({ option }) => option));
    const decisions = plan.map((step, at) => ({
      at: pageAtMs + step.beats * beatMs,
      action: runbook.actions[at]!.name,
    }));
    try {
      return (await play({ ...kept, ...runbook, pageBy: pageAtMs }, decisions, false)).shift.spentPercent;
    } catch (error) {
      if (error instanceof Refusal) return Infinity;
      throw error;
    }
  }

  const salt = JSON.stringify([p.services, p.events]);
  const options = shuffled(optionsFor(p, beatMs), salt);
  const { plan, spentAlone } = wasHelped
    ? { plan: [], spentAlone: new Map<Option, number>() }
    : await bestPlan(p, options, spentBy, search);
  const wanted = [...plan.map(({ option }) => option), ...responsesOf(p)];
  const runnable = options.filter((option) => spentAlone.get(option) !== Infinity);
  const helps = (option: Option): boolean => beats(spentAlone.get(option) ?? Infinity, nothing.spentPercent);
  const offered = shuffled(hiddenAmong(wanted, runnable, helps), `order ${salt}`);
  const runbook = runbookOf(offered);
  const reference = plan.map((step) => ({
    action: runbook.actions[offered.indexOf(step.option)]!.name,
    at: Infinity,
    after: step.beats * beatMs,
  }));
  return { ...kept, ...runbook, pageBy, reference };
}
