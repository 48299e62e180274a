import { DRILL_MS } from '#sims/scenarios/drill.ts';
import { defineWidget } from '#contract/widget.ts';
import { inSeconds } from '#topics/recovery.ts';
import { runDrill } from './model.ts';
import { params } from './params.ts';
import { SPEED, STEP_MS } from './rules.ts';
import { ACTIONS, clock, share } from './words.ts';

export default defineWidget({
  title: 'The on-call drill',
  summary: 'Six minutes of an incident in the shop, and what each decision cost or saved in error budget.',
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
    'Customers press Pay 40 times a second, at random. Each request holds one of 12 backend workers while it calls inventory and then the orders database. The rest of the shop is left out.',
    'A request is good if it succeeds within 3 s. The target is 99.9% over 30 days, and the month was spotless until the drill.',
    'The page is the fast burn-rate alert: above 14.4× over both an hour and five minutes, checked every second.',
    'Browsers retry a timeout or an error twice, at once. They do not retry a refusal.',
    'Changes go out one at a time, each after a fixed delay, and none fails. Real ones take longer.',
    'An order taken without a stock check counts as good.',
    'A decision’s cost is the budget spent, less that spent on the same arrivals without it. The costs need not add up to the total.',
    'The good response acts 15 s after the page. A quicker one can beat it. Nothing after the sixth minute is counted.',
  ],

  run: runDrill,

  finding({ shift, debrief }) {
    if (!debrief) return 'Customers are pressing Pay. Watch the dashboards, and act when the page arrives.';
    const [spent, good] = [share(shift.spentPercent), share(debrief.good.spentPercent)];
    return shift.rollouts.length === 0
      ? `Doing nothing spent ${spent} of the month’s error budget in six minutes. A good response spends ${good}.`
      : `This response spent ${spent} of the month’s error budget. Doing nothing spends ${share(debrief.nothing.spentPercent)}, and a good response ${good}.`;
  },

  metrics: {
    budgetSpent: { label: 'Error budget spent', unit: '%', better: 'lower', value: ({ shift }) => shift.spentPercent },
    pagedAtS: { label: 'Paged after', unit: 's', value: ({ shift }) => inSeconds(shift.pagedAtMs) },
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
  rows({ shift, debrief }) {
    const row = (response: string, budgetSpent: number) => ({
      response,
      budgetSpent,
      difference: budgetSpent - shift.spentPercent,
    });
    const played = row('This response', shift.spentPercent);
    if (!debrief) return [played];
    return [
      played,
      row('Doing nothing', debrief.nothing.spentPercent),
      row('A good response', debrief.good.spentPercent),
      ...shift.rollouts.map(({ action, at }, index) =>
        row(`Without ${index + 1}: ${ACTIONS[action]}, at ${clock(at)}`, debrief.withoutPercent[index]!),
      ),
    ];
  },

  notices: (_, { actions }) => [
    actions.some(({ at }) => at >= DRILL_MS) &&
      `A decision comes at ${clock(DRILL_MS)} or later, when the drill is over, and changes nothing.`,
  ],

  playback: () => ({ durationMs: DRILL_MS, watchMs: DRILL_MS / SPEED, stepMs: STEP_MS }),
});
