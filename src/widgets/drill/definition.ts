import { formatCount, formatDuration } from '#quantities/format.ts';
import { quote, sameValue } from '#contract/values.ts';
import { defineWidget, type RunContext } from '#contract/widget.ts';
import { playDrill, type Drill } from '#lab/drill/play.ts';
import { runShift } from '#lab/drill/shift.ts';
import { momentWords, timeOfDayMs } from '#lab/scenario/clock.ts';
import { SEED } from '#link/setting.ts';
import { inSeconds } from '#topics/recovery.ts';
import { incidentNamed, incidentPackedIn } from './incidents.ts';
import { params, type DrillParams } from './params.ts';
import { speedOf, stepMsOf } from './rules.ts';
import { referenceName, share, titleOf } from './words.ts';

async function run(p: DrillParams, seed: number, context: RunContext<Drill>): Promise<Drill> {
  const incident = await (p.scenario ? incidentPackedIn(p.scenario, context.progress) : incidentNamed(p.incident));
  const labKeys = p.scenario || seed === SEED.default ? incident.labKeys : `${incident.labKeys}&seed=${seed}`;
  return playDrill({ ...incident, labKeys }, { decisions: p.actions, withDebrief: p.debrief, seed }, context);
}

/** A link may hold a decision from before the page, which then comes at another time or never. */
function pagedAtMs({ brief, shift, rollouts: [first] }: Drill): number | null {
  return first && first.landsMs < brief.pageAtMs ? (shift.alert?.atMs ?? null) : brief.pageAtMs;
}

export default defineWidget({
  title: 'The on-call drill',
  summary: 'An incident to play against the clock, and what each decision cost or saved in error budget.',
  version: 2,
  changes: {
    2: '“Healthy” now means about as good as before the trouble, where a tenth of requests could still fail.',
  },
  random: true,
  heavy: true,
  params,
  presets: {
    blind: { title: 'A new drill, with no debrief', params: { actions: [], debrief: false } },
    restart: { title: 'Tuesday: just a restart', params: { actions: [{ at: 75_000, action: 'restart' }] } },
    habit: {
      title: 'Friday: what worked on Tuesday',
      params: {
        incident: 'friday',
        actions: [
          { at: 110_000, action: 'retries' },
          { at: 135_000, action: 'bound' },
          { at: 180_000, action: 'rollback' },
        ],
      },
    },
    twofold: {
      title: 'Sunday: one fix is not enough',
      params: {
        incident: 'sunday',
        actions: [
          { at: 95_000, action: 'fallback' },
          { at: 170_000, action: 'bound' },
        ],
      },
    },
  },
  assumptions: [
    'The incident is a lab scenario, and shares the lab’s assumptions. Its own responses are left out of the player’s run.',
    'The score is the share of 30 days’ error budget that was spent. The month was spotless until the drill, and nothing after its end is counted.',
    'Where a finite crowd sends the requests, each second costs the share of the normal traffic that went unserved. Clients who are switched off count as unserved.',
    'The page is the first burn-rate alert that pages, checked every second, unless the scenario sends it sooner.',
    'Changes go out one at a time, each after a fixed delay, and none fails. Real ones take longer.',
    'A fallback’s lesser answer counts as good, and a request that is blocked counts as bad.',
    'A decision’s cost is the budget spent, less that spent on the same arrivals without it. The costs need not add up to the total.',
    'In the shop’s three shifts the good response acts 15 s after the page. A quicker one can beat it.',
  ],

  run,
  jobs: { runShift },

  finding({ brief, shift, rollouts, debrief }) {
    if (!debrief) return 'Requests are arriving. Watch the dashboards, and act when the page comes.';
    const { nothing, reference } = debrief;
    const spent = `spent ${share(shift.spentPercent)} of the month’s error budget`;
    const other = reference ? ` ${referenceName(reference)} spends ${share(reference.spentPercent)}.` : '';
    return rollouts.length === 0
      ? `Doing nothing ${spent} in ${formatDuration(brief.duration)}.${other}`
      : `This response ${spent}. Doing nothing spends ${share(nothing.spentPercent)}.${other}`;
  },

  metrics: {
    budgetSpent: { label: 'Error budget spent', unit: '%', better: 'lower', value: ({ shift }) => shift.spentPercent },
    pagedAtS: { label: 'Paged after', unit: 's', value: (drill) => inSeconds(pagedAtMs(drill)) },
    recoveredAtS: {
      label: 'Healthy for good after',
      ifNull: 'not in the drill',
      unit: 's',
      better: 'lower',
      value: ({ shift }) => inSeconds(shift.recoveredAtMs),
    },
  },

  columns: {
    response: { label: 'Response', unit: 'text' },
    budgetSpent: { label: 'Error budget spent', unit: '%' },
    difference: { label: 'Against this response', unit: '%' },
  },
  rows({ brief, shift, rollouts, debrief }) {
    const row = (response: string, budgetSpent: number) => ({
      response,
      budgetSpent,
      difference: budgetSpent - shift.spentPercent,
    });
    const played = row('This response', shift.spentPercent);
    if (!debrief) return [played];
    const { nothing, reference, decisions } = debrief;
    return [
      played,
      row('Doing nothing', nothing.spentPercent),
      ...(reference ? [row(referenceName(reference), reference.spentPercent)] : []),
      ...rollouts.map(({ action, at }, index) =>
        row(
          `Without ${index + 1}: ${titleOf(action, brief)}, at ${momentWords(at, brief)}`,
          decisions[index]!.withoutPercent,
        ),
      ),
    ];
  },

  notices({ brief }, { actions }) {
    const names = brief.actions.map(({ name }) => name);
    // The default decisions are the shop's, and nobody typed them.
    const typed = sameValue(params.actions, actions, params.actions.default) ? [] : actions;
    const stray = typed.find(({ action }) => !names.includes(action));
    return [
      actions.some(({ at }) => at >= brief.duration) &&
        `A decision comes at ${momentWords(brief.duration, brief)} or later, when the drill is over, and changes nothing.`,
      stray !== undefined &&
        `The decision ${quote(stray.action)} was left out: this drill’s actions are ${names.join(', ')}.`,
      brief.scale > 1 && `Each simulated request stands for ${formatCount(brief.scale)}. Every count is at full size.`,
    ];
  },

  playback: ({ brief }) => ({
    durationMs: brief.duration,
    watchMs: brief.duration / speedOf(brief),
    stepMs: stepMsOf(brief),
    ...(brief.clock && { clockStartMs: timeOfDayMs(brief.clock)! }),
  }),
});
