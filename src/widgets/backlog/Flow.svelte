<script lang="ts">
  // The pile, between what arrives and what the workers take. A lane carries one worker's worth of messages.
  import { range } from 'd3-array';
  import { SECOND_MS } from '#sims/math/time.ts';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, spread } from '#charts/layout.ts';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import { boxPath } from '#charts/paths.ts';
  import { mostOfRuns } from '#charts/scale.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { formatAge, levelAt, sampleAt, servedAgeMs, sharesSentBefore } from './pile.ts';
  import { BUCKETS, WORK_MS, WORKERS } from './plan.ts';

  const { params, result, timeMs, readoutMs, width, peer }: ViewProps<Params, Result> = $props();

  const [FLOOR, ROWS, ROW_PX, GAP_PX] = [170, 14, 8.6, 15];
  const narrow = $derived(isNarrow(width));
  const right = $derived(width - (narrow ? 0 : 116));
  const middle = $derived(Math.round(right / 2));

  const isDown = $derived(readoutMs >= result.stopsMs && readoutMs < result.resumesMs);
  const isAfter = $derived(readoutMs >= result.resumesMs);
  const workers = $derived(WORKERS + (isAfter ? params.extra : 0));
  const depth = $derived(levelAt(result.depth, result, readoutMs));
  const arriving = $derived((result.sentPerS * WORK_MS) / SECOND_MS);
  /** In workers. It is read from a bucket that the outage does not cut into. */
  const effort = $derived.by(() => {
    if (isDown) return [0, 0, 0] as const;
    const bucketMs = result.durationMs / BUCKETS;
    const [first, last] = isAfter ? [Math.ceil(result.resumesMs / bucketMs), BUCKETS] : [0, result.stopsMs / bucketMs];
    const bucket = clamp(Math.floor(readoutMs / bucketMs), first, Math.floor(last) - 1);
    const [done, repeats] = [result.done, result.repeats].map((counts) => (counts[bucket]! * WORK_MS) / bucketMs);
    const keeping = isAfter && result.depth[bucket]! > workers + 5 ? Math.min(done!, arriving) : done!;
    return [keeping, done! - keeping, repeats!] as const;
  });
  const ageMs = $derived(isDown ? undefined : servedAgeMs(result, readoutMs));
  const outKind = $derived(ageMs !== undefined && ageMs > params.due ? 'late' : 'served');

  // The pile grows outwards from its middle, so the messages that are not yet late lie on its surface.
  const stride = $derived(narrow ? 0.5 : 1);
  const places = $derived(
    range(ROWS)
      .flatMap((row) => {
        const half = stride * (ROWS - 1 - row);
        return range(-half, half + 0.1).map((column) => ({ row, column, shell: row + Math.abs(column) / stride }));
      })
      .sort((a, b) => a.shell - b.shell || a.row - b.row),
  );
  const most = mostOfRuns(() => [result, peer?.result]);
  const perMark = $derived(Math.max(10, most((run) => run.depth) / places.length));
  const count = $derived(Math.round(depth / perMark));
  const overdue = $derived(Math.round(count * sharesSentBefore(result, readoutMs, [readoutMs - params.due])[0]!));
  const pile = $derived(
    places
      .slice(0, count)
      .map(({ row, column }, at): Placed => [
        at < overdue ? 'late' : 'waiting',
        middle + 10 * column,
        FLOOR - 5 - ROW_PX * row,
      ]),
  );
  const shell = $derived(places[count - 1]?.shell ?? -2);
  /** From the middle to the pile's slope, at a height. */
  const slopeAt = (y: number): number => Math.max(0, 10 * stride * (shell - (FLOOR - 5 - y) / ROW_PX) + 13);

  const perLane = $derived(Math.ceil((WORKERS + params.extra) / 15));
  const lanePx = $derived(Math.min(9, (100 * perLane) / (WORKERS + params.extra)));
  const yOf = (level: number): number => FLOOR - (lanePx * level) / perLane;
  const inletY = $derived(yOf(Math.max(arriving, perLane)));
  const parts = $derived.by(() => {
    const [keeping, catching, repeating] = effort;
    const part = (name: string, tone: string, kind: MarkKind, from: number, size: number) =>
      size > 0.02 * workers
        ? [{ name, tone, kind, from, until: from + size, percent: Math.min(100, Math.round((100 * size) / workers)) }]
        : [];
    return [
      ...part('keeping up', 'muted', outKind, 0, keeping),
      ...part('catching up', 'waiting', params.order === 'newest' ? 'late' : outKind, keeping, catching),
      ...part('on repeats', 'retry', 'retry', keeping + catching, repeating),
    ];
  });
  const labelYs = $derived(
    spread(
      parts.map(({ from, until }) => yOf((from + until) / 2) + 4),
      15,
      60,
      FLOOR,
    ),
  );

  /** The marks in the lanes between two levels, on one side of the pile. */
  function streamOf(kind: MarkKind, from: number, until: number, isOut: boolean): Placed[] {
    const travel = (900 * timeMs) / result.durationMs;
    return range(Math.round(from / perLane), Math.max(1, Math.round(until / perLane))).flatMap((lane) => {
      const y = yOf((lane + 0.5) * perLane);
      const [start, end] = isOut ? [middle + slopeAt(y), right - 3] : [3, middle - slopeAt(y)];
      return range((travel + 6.2 * lane) % GAP_PX, end, GAP_PX).flatMap((x): Placed[] =>
        x > start ? [[kind, x, y]] : [],
      );
    });
  }
  const isRefusing = $derived(isDown && result.samples.fates[sampleAt(result, readoutMs)] === 'refused');
  const streams = $derived([
    ...streamOf(isRefusing ? 'refused' : 'waiting', 0, arriving, false),
    ...parts.flatMap(({ kind, from, until }) => streamOf(kind, from, until, true)),
  ]);
  const slab = (from: number, until: number, side: number): string => {
    const [low, high] = [yOf(from), yOf(until)];
    return `M${side < 0 ? 0 : right},${low}H${middle + side * slopeAt(low)}L${middle + side * slopeAt(high)},${high}H${side < 0 ? 0 : right}z`;
  };
</script>

<path class="band" d="{slab(0, arriving, -1)}{slab(0, workers, 1)}" />
{#each parts as { name, tone, from, until, percent }, index (name)}
  {#if tone !== 'muted'}<path class="soft {tone}" d={slab(from, until, 1)} />{/if}
  <text
    class="strong {tone}"
    x={narrow ? width : right + 8}
    y={narrow ? FLOOR + 17 + 15 * (parts.length - 1 - index) : labelYs[index]}
    text-anchor={narrow ? 'end' : 'start'}
  >
    {percent}% {name}
  </text>
{/each}
<Crowd marks={streams} radius={2.6} class="thin" />
<Crowd marks={pile} radius={4.3} />
<path class="axis" d="M0,{FLOOR + 0.5}H{right}" />
{#if isDown}
  <path class="refused" d={boxPath(right - 5, right, yOf(workers), FLOOR)} />
  <Label class="strong halo refused" text="stopped" x={right - 12} y={yOf(workers) + 18} anchor="end" />
{/if}

<text class="strong" y={inletY - 22}>New work</text>
<text class="muted" y={inletY - 7}>
  {isRefusing ? 'is refused' : `${narrow ? '' : 'enough '}for ${+arriving.toFixed(1)} workers`}
</text>
{#if !narrow}<text class="strong" x={right} y={yOf(workers) - 7} text-anchor="end">
    {formatCount(workers)} workers
  </text>{/if}

{const pileX = $derived(narrow ? 0 : middle)}
<g text-anchor={narrow ? 'start' : 'middle'}>
  <text x={pileX} y="13"><tspan class="strong">The pile</tspan> {formatCount(depth)}</text>
  <text class={overdue > 0 ? 'late' : 'muted'} x={pileX} y="30">
    oldest: {formatAge(SECOND_MS * levelAt(result.oldestS, result, readoutMs), result)}
  </text>
</g>
<text class="strong" x={width} y="13" text-anchor="end">Age of what is served</text>
<text
  class="strong {narrow ? 'large' : 'huge'} {ageMs === undefined ? 'muted' : outKind}"
  x={width}
  y={narrow ? 32 : 41}
  text-anchor="end"
>
  {ageMs === undefined ? 'none' : formatAge(ageMs, result)}
</text>
