<script lang="ts">
  // Traffic as a stream: the switch holds back its top, the caches answer its middle, and the rest must fit the database.
  import { range } from 'd3-array';
  import { SECOND_MS } from '#sims/math/time.ts';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import { percentsOf, type Params } from './params.ts';
  import { BUCKET_MS, capacityPerS, LOAD_PER_S, QUERY_TIMEOUT_MS, START_MS, STEP_MS } from './plan.ts';

  const { params, result, timeMs, readoutMs, width }: ViewProps<Params, Result> = $props();

  const [FLOOR, HEIGHT, ROWS, CROSSING_MS] = [130, 90, 10, 30 * SECOND_MS];
  const [gateX, cacheX, databaseX] = $derived([0.15 * width, 0.44 * width, 0.78 * width] as const);
  const bucket = $derived(Math.min(result.served.length - 1, Math.floor(readoutMs / BUCKET_MS)));
  const admitted = $derived((percentsOf(params)[Math.floor((readoutMs - START_MS) / STEP_MS)] ?? 100) / 100);
  const missed = $derived(admitted * (1 - result.hitPercent[bucket]! / 100));
  const capacity = $derived(capacityPerS(params.workers));
  const fits = $derived(Math.min(1, capacity / LOAD_PER_S));
  const queued = $derived(result.queued[bucket]!);
  const isLate = $derived(queued > (capacity * QUERY_TIMEOUT_MS) / SECOND_MS);
  const yOf = (share: number): number => FLOOR - share * HEIGHT;

  /** What a request at this height in the stream is by the time it gets to `x`, and where it is stopped. */
  function fateAt(share: number, x: number): MarkKind | null {
    const stoppedAt = (wallX: number, kind: MarkKind): MarkKind | null =>
      x > wallX - 8 ? null : x > wallX - 40 ? kind : 'waiting';
    if (share > admitted) return stoppedAt(gateX, 'refused');
    if (share > missed) return x > cacheX ? 'served' : 'waiting';
    if (share > fits) return stoppedAt(databaseX, params.limit < Infinity ? 'refused' : isLate ? 'late' : 'waiting');
    return x < databaseX ? 'waiting' : isLate ? 'late' : 'served';
  }
  const perRow = $derived(Math.round(width / 44));
  const marks = $derived(
    range(ROWS * perRow).flatMap((at): Placed[] => {
      const row = at % ROWS;
      const share = (row + 0.5) / ROWS;
      const x = 4 + (width - 8) * ((timeMs / CROSSING_MS + (Math.floor(at / ROWS) + ((row * 0.38) % 1)) / perRow) % 1);
      const kind = fateAt(share, x);
      return kind ? [[kind, Math.round(x), yOf(share)]] : [];
    }),
  );
  const bands = $derived<[tone: string, left: number, right: number, low: number, high: number][]>([
    ['refused', 0, gateX, admitted, 1],
    ['waiting', 0, cacheX, missed, admitted],
    ['waiting', 0, databaseX, 0, missed],
    ['served', cacheX, width, missed, admitted],
    [isLate ? 'late' : 'served', databaseX, width, 0, Math.min(missed, fits)],
  ]);
  const stations = $derived<[name: string, x: number, reading: string][]>([
    ['Switch', gateX, `${Math.round(100 * admitted)}% let in`],
    ['Caches', cacheX, `${result.hitPercent[bucket]}% hits`],
    ['Database', databaseX, `asked ${formatCount(missed * LOAD_PER_S)}/s`],
  ]);
</script>

{#each bands as [tone, left, right, low, high], index (index)}
  <rect class="soft {tone}" x={left} y={yOf(high)} width={right - left} height={(high - low) * HEIGHT} />
{/each}
<Crowd {marks} radius={3.5} />
<rect x={gateX - 3} y={yOf(1) - 5} width="6" height={(1 - admitted) * HEIGHT + 5} rx="2" />
<path class="line thin dashed" d="M{cacheX},{yOf(1) - 5}V{FLOOR}" />
<path class="leader" d="M{databaseX},{yOf(1) - 5}V{yOf(fits)}" />
<rect x={databaseX - 3} y={yOf(Math.max(missed, fits))} width="6" height={Math.max(0, missed - fits) * HEIGHT} />
<path class="line" d="M{databaseX},{yOf(fits)}H{width}M{databaseX},{FLOOR}H{width}" />
{#each stations as [name, x, reading] (name)}
  <Label class="strong" text={name} {x} y={12} anchor="middle" />
  <Label text={reading} {x} y={28} anchor="middle" />
{/each}
<Label
  class={isLate ? 'strong late' : 'muted'}
  text="room for {formatCount(capacity)}/s; {formatCount(queued)} queued"
  x={width}
  y={FLOOR + 16}
  anchor="end"
/>
