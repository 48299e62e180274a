<script lang="ts">
  import { range } from 'd3-array';
  import { sumsOf } from '#sims/record/buckets.ts';
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import { heldUnderDrag } from '#charts/held.svelte.ts';
  import { clamp } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { stepsAcross, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import ServedAreas from '#charts/ServedAreas.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import { formatClock, formatRate } from '#quantities/format.ts';
  import { rackBottom } from './layout.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { BUCKET_MS, COPY_PER_S, DURATION_MS, MOST_PER_S, SLOW } from './plan.ts';
  import { inOrder } from './traffic.ts';
  import Rack from './Rack.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek, set } = $derived(props);

  const top = $derived(rackBottom(params, width) + 66);
  const middle = $derived(top + 120);
  const copiesTop = $derived(middle + 36);
  const bottom = $derived(copiesTop + 100);
  const x = $derived(linearScale([0, DURATION_MS], [30, width - 18]));

  const most = mostOfRuns(() => [{ params, result }, peer]);
  const topPerS = $derived.by(
    heldUnderDrag(() => niceTop(Math.max(50, 1.25 * most((run) => run.params.traffic.map(({ load }) => load))))),
  );
  const y = $derived(linearScale([0, topPerS], [middle, top]));
  const corners = $derived(inOrder(params));
  const drawn = $derived<Point[]>([
    [0, corners[0]!.load],
    ...corners.map(({ at, load }): Point => [at, load]),
    [DURATION_MS, corners.at(-1)!.load],
  ]);
  function move(corner: number, atMs: number, perS: number): void {
    const [earliestMs, latestMs] = [corners[corner - 1]?.at ?? 0, corners[corner + 1]?.at ?? DURATION_MS];
    const at = clamp(BUCKET_MS * Math.round(atMs / BUCKET_MS), earliestMs, latestMs);
    set({ traffic: corners.with(corner, { at, load: clamp(Math.round(perS), 1, Math.min(topPerS, MOST_PER_S)) }) });
  }

  const allOf = ({ serving, starting }: Result): number[] => sumsOf([serving, starting]);
  const topCopies = $derived(niceTop(most((run) => allOf(run.result))));
  const copiesY = $derived(linearScale([0, topCopies], [bottom, copiesTop]));
  const stairOf = (counts: number[]): Point[] => stepsAcross(counts, [0, DURATION_MS]);
  /** Parts the copies into courses, where there is room to see them. */
  const courses = $derived(
    range(1, topCopies > 25 ? 0 : topCopies).map((count) => `M30,${copiesY(count)}H${width - 18}`),
  );
</script>

<Canvas
  {width}
  height={bottom + 22}
  label="What the autoscaler sees and its copies, above the traffic and the copies over time"
>
  <Rack {...props} />
  <Timeline {x} y={[bottom, top]} {timeMs} {seek}>
    <Plot {y}>
      {#if params.slow > 1}
        <Band from={SLOW.fromMs} until={SLOW.untilMs} />
        <text class="muted" x={x((SLOW.fromMs + SLOW.untilMs) / 2)} y={top + 15} text-anchor="middle">
          slow database
        </text>
      {/if}
      <YAxis />
      <ServedAreas counts={result} bucketMs={BUCKET_MS} keysAt={[width - 8, top - 14]} />
      <Line points={drawn} />
    </Plot>
    <Plot y={copiesY}>
      <Area class="soft" points={stairOf(allOf(result))} />
      <Area class="muted" points={stairOf(result.serving)} />
      <path class="line thin inverse" d={courses.join('')} opacity="0.6" />
      <YAxis ticks={[0, topCopies]} />
    </Plot>
  </Timeline>
  <text class="muted" y={copiesTop - 10}>copies</text>
  {#each ['serving', 'starting'] as text, nth (text)}
    <rect class={nth ? 'soft' : 'muted'} x={width - 180 + 75 * nth} y={copiesTop - 20} width="11" height="11" />
    <text class="muted halo" x={width - 164 + 75 * nth} y={copiesTop - 10}>{text}</text>
  {/each}
  {#each corners as { at, load }, corner (corner)}
    <Handle
      x={x(at)}
      y={y(Math.min(load, topPerS))}
      label="Corner {corner + 1} of the traffic"
      value={load}
      valueText="{formatRate(load)} at {formatClock(at, DURATION_MS)}"
      min={1}
      max={MOST_PER_S}
      direction="both"
      ondrag={(toX, toY) => move(corner, x.invert(toX), y.invert(toY))}
      onstep={(steps, direction) =>
        direction === 'x' ? move(corner, at + steps * BUCKET_MS, load) : move(corner, at, load + steps * COPY_PER_S)}
    />
  {/each}
</Canvas>
