<script lang="ts">
  // A map of steady incidents. Each runs to the right at its own height until it meets an alert, and then an empty budget.
  import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
  import Area from '#charts/Area.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, spread } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rect from '#charts/Rect.svelte';
  import { logScale } from '#charts/scale.ts';
  import { roundTicks } from '#charts/ticks.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { roundNumber } from '#quantities/rounding.ts';
  import { formatDuration, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const NAMES = { fast: 'Fast page', slow: 'Slow page', ticket: 'Ticket' };
  const SHADES = { fast: 0.34, slow: 0.21, ticket: 0.1 };
  const TIMES_MS = [SECOND_MS, MINUTE_MS, 10 * MINUTE_MS, HOUR_MS, 6 * HOUR_MS, 3 * DAY_MS, 30 * DAY_MS];
  const [LEFT, TOP, BOTTOM] = [54, 78, 368];

  const narrow = $derived(isNarrow(width));
  const right = $derived(width - 6);
  const pairs = $derived([...result.pairs, ...(peer?.result.pairs ?? [])]);
  const leastPercent = $derived(Math.min(1, ...pairs.map(({ thresholdPercent }) => thresholdPercent / 10)));
  const leastMs = $derived(Math.min(HOUR_MS, ...pairs.map((pair) => (pair.longMs * pair.thresholdPercent) / 300)));
  const mostMs = $derived(Math.max(3 * DAY_MS, params.period, peer?.params.period ?? 0));
  const x = $derived(logScale([leastMs, mostMs], [LEFT, right]));
  const y = $derived(logScale([leastPercent, 100], [BOTTOM, TOP]));
  const percentText = (percent: number): string => `${formatNumber(percent)}%`;
  const goneAfterMs = (percent: number): number => (100 * params.period * result.allowed) / percent;

  // Time is inversely proportional to the error rate, so every edge is straight on these axes.
  const bands = $derived(
    result.pairs
      .filter(({ thresholdPercent }) => thresholdPercent < 100)
      .map(({ name, longMs, thresholdPercent: low }, index, all) => {
        const high = all[index - 1]?.thresholdPercent ?? 100;
        const firesAt = (percent: number): Point => [(longMs * low) / percent, percent];
        const middle = Math.sqrt(low * high);
        const atX = (x(firesAt(middle)[0]) + x(goneAfterMs(middle))) / 2;
        return { name, low, edge: [firesAt(low), firesAt(high)], atX, atY: y(middle) + 4 };
      }),
  );
  const wantedYs = $derived(bands.map(({ atY }) => atY));
  const labelYs = $derived(spread(wantedYs, 14, TOP + 14, BOTTOM));
  const quietY = $derived(y(bands.at(-1)?.low ?? 100));
  const safeY = $derived(Math.max(quietY, y(100 * result.allowed)));
  const gone = $derived([100 * result.allowed, 100].map((percent): Point => [goneAfterMs(percent), percent]));

  const atY = $derived(y(params.errors));
  const goneMs = $derived(goneAfterMs(params.errors));
  const isGone = $derived(goneMs <= params.period);
  const goneX = $derived(isGone ? x(goneMs) : right);
</script>

<!-- What lies to the right of an edge. -->
{#snippet beyond(edge: Point[], tone: string, opacity: number)}
  {const points = $derived<Point[]>([...edge, [mostMs, edge[1]![1]]])}
  <Area class="inverse" {points} over={edge[0]![1]} />
  <Area class={tone} {opacity} {points} over={edge[0]![1]} />
{/snippet}

<Canvas
  {width}
  height={BOTTOM + 38}
  label="Which alert catches an incident, by the share failing and how long it lasts"
>
  <Plot {x} {y}>
    <YAxis
      ticks={roundTicks(y, 0).filter((percent) => percent >= 0.001 && Math.abs(y(percent) - atY) > 24)}
      format={percentText}
    />
    <text class="muted" y={TOP - 16}>failing</text>
    <Rect class="served soft" y={[0, y.invert(safeY)]} />
    {#each bands as { name, edge } (name)}
      {@render beyond(edge, 'ink', SHADES[name])}
      <Line points={edge} />
    {/each}
    {@render beyond(gone, 'failed', 0.35)}
    <XAxis
      ticks={TIMES_MS.filter((ms) => leastMs <= ms && ms <= mostMs)}
      format={formatDuration}
      label="how long it has been failing"
    />
  </Plot>

  <path class="inverse line" style:stroke-width="6px" d="M{LEFT},{atY}H{goneX}" />
  <path class="failed line thick" d="M{LEFT},{atY}H{goneX}" />
  <text x={LEFT} y="12">{result.first ? `${NAMES[result.first.name]} after` : 'An alert fires'}</text>
  <text class={['strong', narrow ? 'large' : 'huge']} x={LEFT} y="38">
    {result.first ? formatDuration(result.first.firesMs!) : 'never'}
  </text>
  {#if result.first}
    {const firesX = $derived(x(result.first.firesMs!))}
    <path class="line thin" d="M{LEFT},48H{firesX}V{atY}" />
    <circle class="knob" cx={firesX} cy={atY} r="7" />
    <circle cx={firesX} cy={atY} r="4" />
  {/if}
  <g class={isGone ? 'failed' : 'served'} text-anchor="end">
    <text x={right} y="12">{isGone ? 'Budget gone after' : 'The budget'}</text>
    <text class={['strong', narrow ? 'large' : 'huge']} x={right} y="38">
      {isGone ? formatDuration(goneMs) : 'lasts'}
    </text>
    {#if isGone}
      <path class="line thin" d="M{right},48H{goneX}V{atY}" />
      <circle class="knob" cx={goneX} cy={atY} r="5" />
    {/if}
  </g>

  {#each bands as { name, low, atX }, index (name)}
    {const text = $derived(
      width < 720 || leastPercent < 1e-4 ? NAMES[name].split(' ')[0]! : `${NAMES[name]}, above ${percentText(low)}`,
    )}
    <!-- The heading names the band that the incident runs through, so its label can give way. -->
    {#if Math.abs(labelYs[index]! - 4 - atY) > 9}
      <Label class="strong" {text} x={atX + 3} y={labelYs[index]!} anchor="middle" />
    {/if}
  {/each}
  {#if quietY > 200}
    <Label
      class="muted strong halo"
      text="Too brief for any alert"
      x={LEFT + 14}
      y={quietY - 28}
      maxWidth={narrow ? 80 : 200}
    />
    <text class="strong" x={right - 8} y={TOP + 20} text-anchor="end">{narrow ? 'Gone' : 'Budget gone'}</text>
  {/if}
  <Label
    class="served strong"
    text="{narrow ? 'No alert' : 'No alert ever fires'}, and the budget lasts"
    x={(LEFT + right) / 2}
    y={(safeY + BOTTOM) / 2 + 4}
    anchor="middle"
  />
  <Handle
    x={LEFT - 26}
    y={atY}
    direction="y"
    label="Requests failing"
    value={params.errors}
    valueText={percentText(params.errors)}
    min={0}
    max={100}
    ondrag={(_, toY) => set({ errors: roundNumber(y.invert(toY)) })}
    onstep={(steps) => set({ errors: roundNumber(Math.max(leastPercent, params.errors) * 1.25 ** steps) })}
  >
    <g class="failed">
      <rect class="knob" x="-26" y="-11" width="52" height="22" rx="11" />
      <text class="strong" y="4" text-anchor="middle">{percentText(Number(params.errors.toFixed(3)))}</text>
      <path d="M-4,14h8l-4,5z{atY > TOP + 6 ? 'M-4,-14h8l-4,-5z' : ''}" />
    </g>
  </Handle>
</Canvas>
