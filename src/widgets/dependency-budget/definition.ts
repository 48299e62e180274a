import { MINUTE_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { fractionNotices } from '#quantities/downtime-text.ts';
import { ALLOWANCE_SPENT, percentOfAllowance } from '#topics/error-budget.ts';
import { describeCeiling } from './finding.ts';
import { spendAllowance } from './model.ts';
import { params, SHOP } from './params.ts';

export default defineWidget({
  title: 'What the dependencies spend',
  summary:
    'List what a request depends on. See the best it can do, who spends the allowance, and what a fallback wins back.',
  version: 1,
  params,
  presets: {
    pay: { title: 'The Pay click', params: {} },
    fallbacks: {
      title: 'Fallbacks for cart and inventory',
      params: { dependencies: SHOP.map((row) => ({ ...row, fallback: ['cart', 'inventory'].includes(row.name) })) },
    },
    'extra-nine': {
      title: 'Every dependency has the extra nine',
      params: { dependencies: SHOP.map((row) => ({ ...row, availability: 99.99 })) },
    },
  },
  assumptions: [
    'Dependencies fail independently, and each is listed once, however many paths lead to it.',
    'Every request needs every dependency. A request that a fallback saves counts as good.',
    'A dependency has the extra nine if what it passes on, after any fallback, is at most a tenth of the allowance.',
    'Outages sometimes overlap, so the total is a little less than the sum of the parts. The bars are shrunk to match.',
  ],

  run: spendAllowance,

  finding: describeCeiling,

  metrics: {
    ceiling: { label: 'Best possible availability', unit: '%', better: 'higher', value: (r) => r.ceiling },
    spent: { ...ALLOWANCE_SPENT, value: (r) => percentOfAllowance(r.lostMs, r) },
    leftMin: {
      label: 'Left in 30 days',
      unit: 'min',
      better: 'higher',
      value: (r) => (r.allowanceMs - r.lostMs) / MINUTE_MS,
    },
    lacking: {
      label: 'Without the extra nine',
      unit: 'count',
      better: 'lower',
      value: (r) => r.spenders.filter(({ hasExtraNine }) => !hasExtraNine).length,
    },
  },

  columns: {
    dependency: { label: 'Dependency', unit: 'text' },
    availability: { label: 'Availability', unit: '%' },
    role: { label: 'Role', unit: 'text' },
    minutes: { label: 'Costs in 30 days', unit: 'min' },
    spent: { label: 'Of the allowance', unit: '%', ifNull: 'no budget' },
    extraNine: { label: 'Extra nine', unit: 'text' },
  },

  rows: (result, { dependencies }) =>
    dependencies.map(({ name, availability, fallback }, index) => {
      const { passedOnMs, hasExtraNine } = result.spenders[index]!;
      return {
        dependency: name,
        availability,
        role: fallback ? 'has a fallback' : 'critical',
        minutes: passedOnMs / MINUTE_MS,
        spent: percentOfAllowance(passedOnMs, result),
        extraNine: hasExtraNine ? 'yes' : 'no',
      };
    }),

  notices: (_, p) => fractionNotices([p.slo, ...p.dependencies.map(({ availability }) => availability)]),
});
