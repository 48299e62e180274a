<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, px } from '#charts/layout.ts';
  import { markPath, type MarkKind } from '#charts/marks.ts';
  import Tap from '#charts/Tap.svelte';
  import { formatCompact, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params, Result } from './definition.ts';

  const { params, result, timeMs, width, set }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 84 : 132);
  const span = $derived(width - left - (narrow ? 4 : 76));
  const depth = $derived(Math.max(300, params.layers * 60));
  const gap = $derived(depth / params.layers);
  // Attempts go one after another, so the tree grows from left to right.
  const reached = $derived(clamp(Math.ceil(timeMs / 100), 1, result.attempts));

  const levels = $derived(
    [...result.layers, { layer: 'Database', retries: -1, received: result.attempts }].map((row, level) => {
      const { received } = row;
      const fan = level && received / result.layers[level - 1]!.received;
      const y = 22 + level * gap;
      const count = Math.ceil(reached / (result.attempts / received));
      const xOf = (index: number, among: number): number => px(left + (span * (index + 0.5)) / among);
      const crowded = received > span / 1.5;
      const paths = { waiting: ['', ''], retry: ['', ''], failed: ['', ''] };
      for (let index = 0; index < count && !crowded; index++) {
        const kind = index % fan ? 'retry' : 'waiting';
        const mark = row.retries < 0 ? 'failed' : kind;
        const x = xOf(index, received);
        const above = xOf(Math.floor(index / fan), received / fan);
        if (level) paths[kind][0] += `M${above},${y - gap}C${above},${y - gap / 2} ${x},${y - gap / 2} ${x},${y}`;
        paths[mark][1] += markPath(mark, x, y, clamp(span / received / 2.2, 1.5, 7));
      }
      return { ...row, y, count, crowded, paths: Object.entries(paths) as [MarkKind, string[]][] };
    }),
  );

  function change(layer: number, wanted: number): void {
    const retries = clamp(wanted, 0, 50);
    const others = params.except.filter((row) => row.layer !== layer).slice(-7);
    set({ except: retries === params.retries ? others : [...others, { layer, retries }] });
  }
</script>

<Canvas {width} height={depth + 66} label="A tree of attempts, from one click down to the database">
  {#each levels as { y, count, received, crowded, paths }, level (level)}
    <rect class="band" x={left - 4} y={y - 12} width={span + 8} height="24" rx="6" />
    {#if crowded}
      {const filled = $derived((span * count) / received)}
      <rect class="retry soft" x={left} y={y - gap} width={filled} height={gap} />
      <rect class={level < params.layers ? 'retry' : 'failed'} x={left} y={y - 3} width={filled} height="6" />
    {/if}
    {#each paths as [kind, [edges]] (kind)}<path class="line thin {kind}" d={edges} opacity="0.6" />{/each}
  {/each}
  {#each levels as { layer, retries, y, count, paths }, level (level)}
    {#each paths as [kind, [, marks]] (kind)}<path class="mark {kind}" d={marks} />{/each}
    <text class="strong" y={y + (retries < 0 ? 4 : -2)}>{layer}</text>
    {#if !narrow || level}
      <text
        class={['strong halo', retries < 0 && 'failed', !narrow && (retries < 0 && count < 1e3 ? 'huge' : 'large')]}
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
        <Tap
          {x}
          y={y + 6}
          width={24}
          height={24}
          label="{layer}: one retry {step < 0 ? 'fewer' : 'more'}"
          ontap={() => change(level + 1, retries + step)}
        >
          <circle class="box thin muted" cx={x + 12} cy={y + 18} r="10" />
          <path class="line" d="M{x + 8},{y + 18}h8{step > 0 ? 'm-4,-4v8' : ''}" />
        </Tap>
      {/each}
    {/if}
  {/each}
  <text class="waiting strong" x={left + span / 2 + 14} y="26">one click</text>
  <Label
    class="failed"
    text="{formatCompact(reached)} failed {reached > 1 ? 'attempts' : 'attempt'}, one customer"
    x={left + span / 2}
    y={depth + 56}
    anchor="middle"
  />
</Canvas>
