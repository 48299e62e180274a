<script lang="ts">
  import { range } from 'd3-array';
  import Area from '#charts/Area.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import { acrossRange, coarsen } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import { healthSpans, type StateSpan } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Cluster from './Cluster.svelte';
  import type { Params } from './params.ts';
  import { clusterLayout } from './layout.ts';
  import type { Result } from './model.ts';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const MOST_LANES = 12;
  const LANE_PX = 48;
  const x = $derived(linearScale([0, Math.max(params.duration, peer?.params.duration ?? 0)], [56, width - 6]));
  const ailing = $derived(
    [...result.health.keys()]
      .filter((host) => result.health[host]!.some(({ is }) => is !== 'healthy'))
      .slice(0, MOST_LANES),
  );
  const top = $derived(clusterLayout(params.hosts, result.seats, width).bottom + 38);
  const bottom = $derived(top + ailing.length * LANE_PX + 92);

  const ejectionsOf = (host: number): StateSpan[] =>
    result.ejections
      .filter((ejection) => ejection.host === host)
      .flatMap(({ fromMs, untilMs, forMs }) => {
        const dueMs = Math.min(untilMs, fromMs + forMs);
        return [
          { fromMs: dueMs, untilMs, text: 'until the sweep', tone: 'refused' },
          { fromMs, untilMs: dueMs, text: formatDuration(forMs), tone: 'refused', solid: true },
        ];
      });

  function errorPercents({ sent, failed }: Result): number[] {
    const totals = coarsen(sent, 80);
    return coarsen(failed, 80).map((count, span) => (100 * count) / (totals[span] || 1));
  }
  const most = mostOfRuns(() => [result, peer?.result]);
  const topPercent = $derived(niceTop(Math.max(1, most(errorPercents)), 2));
  const sweeps = $derived(params.duration / params.interval);
  const sweepsMs = $derived(sweeps > width / 5 ? [] : range(1, Math.floor(sweeps) + 1).map((n) => n * params.interval));
</script>

<Canvas {width} height={bottom + 22} label="Hosts behind a proxy, the bench of ejected hosts, and the whole run">
  <Cluster {...props} />
  <text class="muted" x={x(0)} y={top - 14}>a sweep every {formatDuration(params.interval)}</text>
  <path class="grid" d={sweepsMs.map((atMs) => `M${x(atMs)},${top - 8}V${bottom}`).join('')} />
  <Timeline {x} y={[bottom, top - 8]} {timeMs} {seek}>
    {#each ailing as host, lane (host)}
      <StateLane y={top + lane * LANE_PX} name="host {host + 1}" spans={healthSpans(result.health[host]!)} />
      <StateLane y={top + lane * LANE_PX + 21} name="ejected" spans={ejectionsOf(host)} />
    {/each}
    <Plot y={linearScale([0, topPercent], [bottom, bottom - 62])}>
      <YAxis ticks={[0, topPercent]} format={(percent) => `${percent}%`} />
      <Area class="failed" points={acrossRange(errorPercents(result), [0, params.duration])} />
    </Plot>
    <text class="failed strong halo" y={bottom - 74}>requests that fail</text>
  </Timeline>
</Canvas>
