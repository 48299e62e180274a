<script lang="ts">
  import { range } from 'd3-array';
  import { linkVertical } from 'd3-shape';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, px } from '#charts/layout.ts';
  import type { Placed } from '#charts/marks.ts';
  import type { Point } from '#charts/paths.ts';
  import Tap from '#charts/Tap.svelte';
  import { formatCompact, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params, Result } from './definition.ts';

  const { params, result, timeMs, readoutMs, width, set }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 84 : 132);
  const span = $derived(width - left - (narrow ? 4 : 76));
  const depth = $derived(Math.max(300, params.layers * 60));
  const gap = $derived(depth / params.layers);
  // Attempts go one after another, so the tree grows from left to right. Many come too fast to follow one by one.
  const reached = $derived(clamp(Math.ceil((result.attempts > 100 ? readoutMs : timeMs) / 100), 1, result.attempts));
  const countOf = (received: number): number => Math.ceil(reached / (result.attempts / received));
  const xOf = (index: number, among: number): number => px(left + (span * (index + 0.5)) / among);

  const levels = $derived(
    [...result.layers, { layer: 'Database', retries: -1, received: result.attempts }].map((row, level) => {
      const { received } = row;
      const fan = level && received / result.layers[level - 1]!.received;
      const y = 22 + level * gap;
      const crowded = received > span / 1.5;
      const attempts = range(crowded ? 0 : received).map((index) => {
        const kind = index % fan ? 'retry' : 'waiting';
        const x = xOf(index, received);
        const source: Point = [xOf(Math.floor(index / fan), received / fan), y - gap];
        const mark: Placed = [row.retries < 0 ? 'failed' : kind, x, y];
        return { kind, mark, edge: level ? linkVertical()({ source, target: [x, y] }) : '' };
      });
      return { ...row, y, crowded, attempts };
    }),
  );

  function change(layer: number, wanted: number): void {
    const retries = clamp(wanted, 0, 50);
    const others = params.except.filter((row) => row.layer !== layer).slice(-7);
    set({ except: retries === params.retries ? others : [...others, { layer, retries }] });
  }
</script>

<Canvas {width} height={depth + 66} label="A tree of attempts, from one click down to the database">
  {#each levels as { y, received, crowded, attempts }, level (level)}
    {const count = $derived(countOf(received))}
    <rect class="band" x={left - 4} y={y - 12} width={span + 8} height="24" rx="6" />
    {#if crowded}
      {const filled = $derived((span * count) / received)}
      <rect class="retry soft" x={left} y={y - gap} width={filled} height={gap} />
      <rect class={level < params.layers ? 'retry' : 'failed'} x={left} y={y - 3} width={filled} height="6" />
    {/if}
    {#each ['waiting', 'retry'] as tone (tone)}
      {const edges = $derived(attempts.slice(0, count).map(({ kind, edge }) => (kind === tone ? edge : '')))}
      <path class="line thin {tone}" d={edges.join('')} opacity="0.6" />
    {/each}
  {/each}
  {#each levels as { layer, retries, y, received, attempts }, level (level)}
    {const count = $derived(countOf(received))}
    <Crowd marks={attempts.slice(0, count).map(({ mark }) => mark)} radius={clamp(span / received / 2.2, 1.5, 7)} />
    <text class="strong" y={y + (retries < 0 ? 4 : -2)}>{layer}</text>
    {#if !narrow || level}
      {const size = $derived(!narrow && (retries < 0 && count < 1e3 ? 'huge' : 'large'))}
      <text
        class={['strong halo', retries < 0 && 'failed', size]}
        x={width}
        y={y + (narrow ? -16 : 6)}
        text-anchor="end"
      >
        {formatCompact(count)}
      </text>
    {/if}
    {#if retries >= 0}
      <text class={retries ? 'retry strong' : 'muted'} x={(left - 10) / 2} y={y + 22} text-anchor="middle">
        {narrow ? retries : plural(retries, 'retry', 'retries')}
      </text>
      {#each [-1, 1] as step (step)}
        {const x = $derived(step < 0 ? 0 : left - 34)}
        {const label = $derived(`${layer}: one retry ${step < 0 ? 'fewer' : 'more'}`)}
        <Tap {x} y={y + 6} width={24} height={24} {label} ontap={() => change(level + 1, retries + step)}>
          <circle class="box thin muted" cx={x + 12} cy={y + 18} r="10" />
          <path class="line" d="M{x + 8},{y + 18}h8{step > 0 ? 'm-4,-4v8' : ''}" />
        </Tap>
      {/each}
    {/if}
  {/each}
  <text class="waiting strong" x={left + span / 2 + 14} y="26">one click</text>
  {const total = $derived(`${formatCompact(reached)} failed ${reached > 1 ? 'attempts' : 'attempt'}, one customer`)}
  <Label class="failed" text={total} x={left + span / 2} y={depth + 56} anchor="middle" />
</Canvas>
