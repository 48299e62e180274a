<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { acrossRange, areaPath, coarsen } from '#charts/paths.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { domainOf, linearScale, niceTop } from '#charts/scale.ts';
  import { healthSpans, type StateSpan } from '#charts/state-spans.ts';
  import StateLane from '#charts/old/StateLane.svelte';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Cluster from './Cluster.svelte';
  import type { Params } from './params.ts';
  import { clusterLayout } from './layout.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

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
  const errors = $derived(errorPercents(result));
  const y = $derived(
    linearScale(
      [0, niceTop(Math.max(1, ...errors, ...errorPercents(peer?.result ?? result)), 2)],
      [bottom, bottom - 62],
    ),
  );
  const sweeps = $derived(params.duration / params.interval);
  const sweepLines = $derived(
    Array.from(
      { length: sweeps > width / 5 ? 0 : sweeps },
      (_, index) => `M${x((index + 1) * params.interval)},${top - 8}V${bottom}`,
    ),
  );
</script>

<Canvas {width} height={bottom + 22} label="Hosts behind a proxy, the bench of ejected hosts, and the whole run">
  <Cluster {params} {result} {timeMs} {width} {set} />
  <text class="muted" x={x(0)} y={top - 14}>a sweep every {formatDuration(params.interval)}</text>
  <path class="grid" d={sweepLines.join('')} />
  {#each ailing as host, lane (host)}
    <StateLane scale={x} y={top + lane * LANE_PX} name="host {host + 1}" spans={healthSpans(result.health[host]!)} />
    <StateLane scale={x} y={top + lane * LANE_PX + 21} name="ejected" spans={ejectionsOf(host)} />
  {/each}
  <YAxis scale={y} left={x(0)} right={width - 6} ticks={[0, domainOf(y)[1]]} format={(percent) => `${percent}%`} />
  <text class="failed strong halo" y={bottom - 74}>requests that fail</text>
  <path
    class="failed"
    d={areaPath(acrossRange(errors, [x(0), x(params.duration)]).map(([at, percent]) => [at, bottom, y(percent)]))}
  />
  <XAxis scale={x} y={bottom} time />
  <Playhead scale={x} {timeMs} top={top - 8} {bottom} {seek} />
</Canvas>
