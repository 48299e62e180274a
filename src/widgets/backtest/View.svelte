<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, px } from '#charts/layout.ts';
  import { domainOf, linearScale, logScale } from '#charts/scale.ts';
  import { timeTicks } from '#charts/ticks.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCompact, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { momentParts } from '#importers/moment.ts';
  import type { Params } from './params.ts';
  import Firings from './Firings.svelte';
  import type { Result, Slice } from './model.ts';
  import { TARGETS } from './targets.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const DAY_MS = 86_400_000;
  const [LEFT, TRAFFIC_BOTTOM, TOP, BOTTOM, LANE] = [50, 48, 78, 218, 40];
  const BUDGET_TOP = BOTTOM + 3 * LANE + 36;
  const AXIS = BUDGET_TOP + 40;

  const right = $derived(width - 12);
  const runs = $derived(peer ? [result, peer.result] : [result]);
  const localMs = $derived(result.startMs + result.offsetMs);
  const x = $derived(linearScale([0, Math.max(...runs.map((run) => run.spanMs))], [LEFT, right]));
  const y = logScale([0.001, 100], [BOTTOM, TOP]);
  const allowedY = $derived(y(100 - params.slo));
  const busiest = (run: Result): number => Math.max(...run.slices.map((slice) => slice?.perStep ?? 0)) / run.stepMs;
  const peakPerMs = $derived(Math.max(...runs.map(busiest)));
  const spent = (run: Result): number => (run.worst.budget > 0 ? run.worst.errors / run.worst.budget : 0);
  const isRolling = $derived(result.worst.untilMs - result.worst.fromMs < result.spanMs);
  const inPeriod = $derived(isRolling ? ` in the worst ${formatDuration(params.period)}` : '');
  const budgetY = $derived(linearScale([0, Math.max(1, ...runs.map(spent))], [BUDGET_TOP, AXIS]));

  /** A column for each slice, from `base` to the height that `top` gives. */
  function columns(base: number, top: (slice: Slice, index: number) => number): string {
    const each = (x(result.spanMs) - LEFT) / result.slices.length;
    const steps = result.slices.map((slice, index) => `V${px(top(slice, index))}H${px(LEFT + (index + 1) * each)}`);
    return `M${LEFT},${base}${steps.join('')}V${base}z`;
  }
  const worstY = (slice: Slice): number => y(100 * (slice?.worstRatio ?? 0));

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
    <path
      class="served soft"
      d={columns(
        TRAFFIC_BOTTOM,
        (slice) => TRAFFIC_BOTTOM - (26 * (slice?.perStep ?? 0)) / result.stepMs / (peakPerMs || 1),
      )}
    />
    <text class="muted" x={LEFT - 6} y="32" text-anchor="end">
      {formatCompact(Number((1000 * peakPerMs).toPrecision(peakPerMs < 1e-4 ? 1 : 2)))}{peakPerMs < 1e-5 ? '' : '/s'}
    </text>
  {/if}

  <path class="band" d={columns(BOTTOM, (slice) => (slice ? BOTTOM : TOP))} />
  <YAxis
    scale={y}
    left={LEFT}
    {right}
    ticks={[0.01, 0.1, 1, 10, 100]}
    format={formatPercent}
    label="share failed, worst {formatDuration(result.stepMs)}"
  />
  {#if result.slices.includes(null)}
    <Label class="muted" text="shaded: no data" x={right} y={TOP - 12} anchor="end" />
  {/if}
  <path class="failed soft" d={columns(BOTTOM, worstY)} />
  <path class="failed" d={columns(allowedY, (slice) => Math.min(allowedY, worstY(slice)))} />
  <path class="line thin dashed" d="M{LEFT},{allowedY}H{right}" />
  <Label
    class="halo strong"
    text="{formatPercent(params.slo)} allows this"
    x={right - 14}
    y={allowedY > BOTTOM - 20 ? allowedY - 7 : allowedY + 15}
    anchor="end"
  />

  {#each result.alerts as alert, index (index)}
    <Firings {alert} {result} {x} top={BOTTOM + 24 + index * LANE} isNarrow={isNarrow(width)} />
  {/each}

  <text class="strong" y={BUDGET_TOP - 8}>budget</text>
  <text x={right} y={BUDGET_TOP - 8} text-anchor="end">
    {result.worst.budget > 0 ? `${formatPercent(100 * spent(result), 2)} spent${inPeriod}` : 'none'}
  </text>
  {#if result.worst.budget > 0}
    {const spentY = $derived((_: Slice, index: number) => budgetY(result.spent[index]!))}
    <rect
      class="served soft"
      x={LEFT}
      y={BUDGET_TOP}
      width={px(x(result.spanMs) - LEFT)}
      height={px(budgetY(1) - BUDGET_TOP)}
    />
    <path class="failed" d={columns(BUDGET_TOP, spentY)} />
    <path class="line thin" d="M{LEFT},{budgetY(1)}H{right}" />
    {#if isRolling}
      <path class="line thin" d="M{px(x(result.worst.fromMs))},{AXIS - 11}v6H{px(x(result.worst.untilMs))}v-6" />
    {/if}
  {/if}
  <XAxis scale={x} y={AXIS} {ticks} format={tickText} label={result.zone} />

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
