// The charts of a scenario's `dashboards`, for a figure.
import { wordsIn } from '../scenario/what-if-keys.ts';
import type { Run } from './pane.ts';
import { smallChartsOf, type SmallChart } from './small-charts.ts';

export function callerCharts({ result: { callers } }: Run): SmallChart[] {
  return [
    { label: 'Requests sent', unit: '/s', values: callers.offered, tone: 'waiting' },
    { label: 'Answered in time', unit: '/s', values: callers.goodput, tone: 'served' },
  ];
}

/** Those of each service, and of the calls to it. */
export function serviceCharts(run: Run): SmallChart[] {
  const { services, calls, dashboards } = run.params;
  return dashboards.flatMap(({ service, shows }) => {
    const all = [
      ...smallChartsOf({ list: 'services', index: services.findIndex(({ name }) => name === service) }, run),
      ...calls.flatMap(({ to }, index) => (to === service ? smallChartsOf({ list: 'calls', index }, run) : [])),
    ].filter(({ name }) => name);
    const shown = shows ? wordsIn(shows).flatMap((word) => all.filter(({ name }) => name === word)) : all;
    return shown.map((chart) => ({ ...chart, label: `${service}: ${chart.label.toLowerCase()}` }));
  });
}
