<script lang="ts">
  import { DAY_MS } from '#sims/math/time.ts';
  import Area from '#charts/Area.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { stepsAcross, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rect from '#charts/Rect.svelte';
  import Rule from '#charts/Rule.svelte';
  import { domainOf, linearScale, logScale, mostOfRuns } from '#charts/scale.ts';
  import { timeTicks } from '#charts/ticks.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCompact, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { momentParts } from '#importers/moment.ts';
  import type { Params } from './params.ts';
  import Firings from './Firings.svelte';
  import type { Result, Slice } from './model.ts';
  import { TARGETS } from './targets.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const [LEFT, TRAFFIC_BOTTOM, TOP, BOTTOM, LANE] = [50, 48, 78, 218, 40];
  const BUDGET_TOP = BOTTOM + 3 * LANE + 36;
  const AXIS = BUDGET_TOP + 40;

  const right = $derived(width - 12);
  const most = mostOfRuns(() => [result, peer?.result]);
  const localMs = $derived(result.startMs + result.offsetMs);
  const x = $derived(linearScale([0, most((run) => run.spanMs)], [LEFT, right]));
  const y = logScale([0.001, 100], [BOTTOM, TOP]);
  const allowedPercent = $derived(100 - params.slo);
  const allowedY = $derived(y(allowedPercent));
  const peakPerMs = $derived(most((run) => run.slices.map((slice) => (slice?.perStep ?? 0) / run.stepMs)));
  const spent = (run: Result): number => (run.worst.budget > 0 ? run.worst.errors / run.worst.budget : 0);
  const isRolling = $derived(result.worst.untilMs - result.worst.fromMs < result.spanMs);
  const inPeriod = $derived(isRolling ? ` in the worst ${formatDuration(params.period)}` : '');
  const budgetY = $derived(linearScale([0, Math.max(1, most(spent))], [BUDGET_TOP, AXIS]));

  const stair = (measure: (slice: Slice, index: number) => number): Point[] =>
    stepsAcross(result.slices.map(measure), [0, result.spanMs]);
  const worstPercent = (slice: Slice): number => 100 * (slice?.worstRatio ?? 0);

  const ticks = $derived(
    timeTicks([localMs, localMs + domainOf(x)[1]], isNarrow(width) ? 7 : 10).values.map((ms) => ms - localMs),
  );
  function tickText(ms: number): string {
    const { day, clock } = momentParts(localMs + ms);
    if ((localMs + ms) % DAY_MS) return clock;
    return domainOf(x)[1] > 10 * DAY_MS ? day.slice(4) : day.slice(0, -4);
  }

  const nearestTarget = (atY: number): number =>
    TARGETS.reduce((best, target, index) => (y(100 - target) - 4 <= atY ? index : best), 0);
  const setTarget = (index: number): void => set({ slo: TARGETS[clamp(index, 0, TARGETS.length - 1)] });
</script>

<Canvas {width} height={AXIS + 38} label="Traffic and errors over time, when each alert fires, and the budget left">
  <text class="muted" y="12">
    {result.isSample ? 'Sample' : 'Your data'}:
    {result.hasTraffic ? `${formatCompact(result.requests)} requests` : 'a ratio, with no traffic,'} in
    {formatDuration(result.spanMs)}
  </text>
  {#if result.hasTraffic}
    <Plot {x} y={linearScale([0, peakPerMs * result.stepMs], [TRAFFIC_BOTTOM, TRAFFIC_BOTTOM - 26])}>
      <Area class="served soft" points={stair((slice) => slice?.perStep ?? 0)} />
    </Plot>
    <text class="muted" x={LEFT - 6} y="32" text-anchor="end">
      {formatCompact(Number((1000 * peakPerMs).toPrecision(peakPerMs < 1e-4 ? 1 : 2)))}{peakPerMs < 1e-5 ? '' : '/s'}
    </text>
  {/if}

  <Plot {x} {y}>
    <Area class="band" points={stair((slice) => (slice ? 0 : 100))} />
    <YAxis
      ticks={[0.01, 0.1, 1, 10, 100]}
      format={formatPercent}
      label="share failed, worst {formatDuration(result.stepMs)}"
    />
    {#if result.slices.includes(null)}
      <Label class="muted" text="shaded: no data" x={right} y={TOP - 12} anchor="end" />
    {/if}
    <Area class="failed soft" points={stair(worstPercent)} />
    <Area
      class="failed"
      points={stair((slice) => Math.max(allowedPercent, worstPercent(slice)))}
      over={allowedPercent}
    />
    <Rule y={allowedPercent} />
    <Label
      class="halo strong"
      text="{formatPercent(params.slo)} allows this"
      x={right - 14}
      y={allowedY > BOTTOM - 20 ? allowedY - 7 : allowedY + 15}
      anchor="end"
    />
    {#each result.alerts as alert, index (index)}
      <Firings {alert} {result} top={BOTTOM + 24 + index * LANE} narrow={isNarrow(width)} />
    {/each}
  </Plot>

  <text class="strong" y={BUDGET_TOP - 8}>budget</text>
  <text x={right} y={BUDGET_TOP - 8} text-anchor="end">
    {result.worst.budget > 0 ? `${formatPercent(100 * spent(result), 2)} spent${inPeriod}` : 'none'}
  </text>
  <Plot {x} y={budgetY}>
    {#if result.worst.budget > 0}
      <Rect class="served soft" x={[0, result.spanMs]} y={[1, 0]} />
      <Area class="failed" points={stair((_, index) => result.spent[index]!)} />
      <Rule class="thin" y={1} />
      {#if isRolling}
        <path class="line thin" d="M{x(result.worst.fromMs)},{AXIS - 11}v6H{x(result.worst.untilMs)}v-6" />
      {/if}
    {/if}
    <XAxis {ticks} format={tickText} label={result.zone} />
  </Plot>

  <Handle
    x={right}
    y={allowedY}
    direction="y"
    label="Target"
    value={params.slo}
    valueText={formatPercent(params.slo)}
    min={1}
    max={100}
    ondrag={(_, atY) => setTarget(nearestTarget(atY))}
    onstep={(steps) => setTarget(nearestTarget(allowedY) - steps)}
  />
</Canvas>
