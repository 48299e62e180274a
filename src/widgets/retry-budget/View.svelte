<script lang="ts">
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, px } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { boxPath, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Row from '#charts/Row.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCompact, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Bucket from './Bucket.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, readoutMs, width, peer, set, seek } = $derived(props);

  const TALLIES = [
    ['waiting', 'first', 'new'],
    ['retry', 'retried', 'retries'],
    ['failed', 'failed', 'given up'],
  ] as const;
  const [RIM, FLOOR, BOTTOM] = [40, 130, 310];
  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 76 : 150);
  const x = $derived(linearScale([0, 60_000], [left, width - 6]));
  const faultRight = $derived(x(result.fault.untilMs));
  // With no budget there is no bucket, and the load takes its room.
  const top = $derived(params.budget === 'none' ? RIM + 14 : 200);

  const levelY = $derived(linearScale([0, Math.max(1, ...result.levels)], [FLOOR, RIM + 6]));
  const history = $derived(result.levels.map((value, index): Point => [index * 250, value]));

  const totals = ({ first, retried }: Result): number[] => first.map((count, at) => count + retried[at]!);
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const y = $derived(linearScale([0, niceTop(most((run) => totals(run.result)))], [BOTTOM, top]));
  const bars = (lows: number[], highs: number[]): string =>
    highs.map((high, at) => boxPath(x(at * 1000), x(at * 1000 + 840), y(high), y(lows[at] ?? 0))).join('');
  const second = $derived(Math.min(59, Math.floor(readoutMs / 1000)));

  const column = $derived((width - 84) / 2);
  const room = $derived(column - 54);
  /** The length of a bar for the load that no retries would make. */
  const unitPx = $derived(px(room / (most((run) => run.params.retries) + 1)));
</script>

<Canvas
  {width}
  height={params.others === 'shown' ? 540 : 358}
  label="A retry budget, and the load that it lets through"
>
  <Plot {x} y={[BOTTOM, RIM - 12]}><Band from={result.fault.fromMs} until={result.fault.untilMs} /></Plot>
  <Label class="failed strong" text="{formatPercent(params.failure)} fail" x={faultRight} y={14} anchor="end" />
  {#if params.budget !== 'none'}
    <Plot {x} y={levelY}>
      <Bucket {...props} width={narrow ? 66 : 106} />
      <Area class="retry soft" points={history} />
      <Line class="retry" points={history} />
      <path class="axis" d="M{left},{FLOOR}H{width - 6}" />
      {#if result.stopsAt}
        {const text = $derived(narrow ? 'no retries below' : 'no retries below this')}
        <Rule y={result.stopsAt} />
        <Label class="halo" {text} x={faultRight - 4} y={levelY(result.stopsAt) - 6} anchor="end" />
      {/if}
    </Plot>
  {/if}

  <Plot {x} {y}>
    <YAxis />
    <text class="muted" x={width - 6} y={top - 8} text-anchor="end">attempts a second</text>
    <path class="waiting" d={bars([], result.first)} opacity="0.55" />
    <path class="retry" d={bars(result.first, totals(result))} />
  </Plot>
  {#each TALLIES as [kind, series, word], index (kind)}
    {const text = $derived(`${formatCompact(result[series][second]!)} ${word}`)}
    <Key {kind} {text} x={narrow ? (index * width) / 3.1 : left + index * 120} y={350} />
  {/each}
  {#if !narrow}<text class="muted" y="350">In this second</text>{/if}
  <Timeline {x} y={[BOTTOM, RIM - 12]} {timeMs} {seek} />

  {#if params.others === 'shown'}
    <path class="grid" d="M0,364H{width}" />
    <text class="muted" x="84" y="383">load sent</text>
    <text class="muted" x={84 + column} y="383">requests served</text>
    {#each result.all as { budget, label, load, success }, index (budget)}
      {const pressed = $derived(budget === params.budget)}
      <Row
        y={390 + index * 25}
        {width}
        height={24}
        name={label}
        label="Show {label}"
        {pressed}
        ontap={() => set({ budget })}
      >
        {#if load}
          {const [sent, kept] = $derived([px(load * unitPx), px((success! * room) / 100)])}
          <rect class="waiting" x="84" y="6" width={unitPx} height="12" opacity="0.55" />
          <path class="retry" d={boxPath(84 + unitPx, 84 + sent, 6, 18)} />
          <text class={{ strong: pressed }} x={89 + sent} y="16">{load.toFixed(2)}×</text>
          <rect class="served" x={84 + column} y="6" width={kept} height="12" />
          <text class={{ strong: pressed }} x={89 + column + kept} y="16">{formatPercent(success!, 2)}</text>
        {/if}
      </Row>
    {/each}
  {/if}
</Canvas>
