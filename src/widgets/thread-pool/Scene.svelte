<script lang="ts">
  // The moment at the playhead: the queue, each thread with what holds it, and the wires to the database.
  import { range } from 'd3-array';
  import { linkHorizontal } from 'd3-shape';
  import Caption from '#charts/Caption.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import type { MarkKind, Placed } from '#charts/marks.ts';
  import { presentAt } from '#charts/moment.ts';
  import { formatClock, formatCompact } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, readoutMs, width }: ViewProps<Params, Result> = $props();

  const MIDDLE = 88;
  const QUEUE_ROWS = 5;
  const narrow = $derived(isNarrow(width));
  const left = $derived(Math.round(narrow ? Math.max(84, width * 0.25) : width * 0.34));
  const right = $derived(narrow ? width - 84 : Math.round(width * 0.7));
  const databaseX = $derived(width - (narrow ? 34 : 70));
  const rows = $derived(Math.min(params.threads, 8));
  const rowPx = $derived(124 / Math.max(4, rows));
  const slotPx = $derived(narrow ? 12 : 19);

  const spans = $derived(result.spans);
  const { queued, working } = $derived(spans ? presentAt(spans, readoutMs) : { queued: [], working: [] });
  const now = (series: number[]): number =>
    series[Math.min(series.length - 1, Math.floor((readoutMs / params.duration) * series.length))]!;
  const busy = $derived(spans ? working.length : Math.round(now(result.busy)));
  const waiting = $derived(spans ? queued.length : Math.round(now(result.waiting)));
  const shown = $derived(Math.min(waiting, QUEUE_ROWS * Math.floor((left - 12) / slotPx)));
  const kindOf = (span?: number): MarkKind =>
    span !== undefined && readoutMs >= spans!.abandonedAtMs[span]! ? 'late' : 'waiting';
  const inQueue = $derived(
    range(shown).map((place): Placed => {
      const x = left - 10 - (Math.floor(place / QUEUE_ROWS) + 0.5) * slotPx;
      return [kindOf(queued[place]), x, MIDDLE + ((place % QUEUE_ROWS) - 2) * 18];
    }),
  );
  const state = $derived(result.health.findLast(({ fromMs }) => fromMs <= readoutMs)!.is);
</script>

<Caption y={13} title="Queue" text={formatCompact(waiting)} />
<Caption x={left} y={13} title="Threads" text="{formatCompact(busy)} of {formatCompact(params.threads)} held" />

<rect class="band" y={MIDDLE - 50} width={left - 8} height="100" rx="8" />
<Crowd marks={inQueue} radius={narrow ? 5 : 7} />
{#if waiting === 0}<text class="muted" x={left / 2 - 4} y={MIDDLE + 4} text-anchor="middle">empty</text>{/if}

{#each { length: rows }, row}
  {const y = $derived(MIDDLE + (row - (rows - 1) / 2) * rowPx)}
  {const height = $derived(rowPx - (rows > 5 ? 2 : 6))}
  {const span = $derived(working.find((at) => spans!.worker[at] === row))}
  {const startedMs = $derived(span === undefined ? Infinity : spans!.startedMs[span]!)}
  {const filled = $derived(
    spans ? Math.sqrt(Math.max(0, timeMs - startedMs) / params.slow / 1.5) : (busy / params.threads) * rows - row,
  )}
  {const filledPx = $derived(Math.round(clamp(filled, 0, 1) * (right - left)))}
  {const tone = $derived(kindOf(span))}
  {const isPay = $derived(span !== undefined && spans!.kind[span] === 0)}
  {const isFree = $derived(span === undefined && filled <= 0)}
  {const wire = $derived(linkHorizontal()({ source: [right, y], target: [databaseX - 32, MIDDLE] }))}
  <path class={['line', isPay ? tone : 'thin dashed faint']} d={wire} />
  <rect class={['box', isFree ? 'faint' : tone]} x={left} y={y - height / 2} width={right - left} {height} rx="6" />
  <rect class="soft {tone}" x={left} y={y - height / 2} width={filledPx} {height} rx="6" />
  {#if span !== undefined}
    {const heldMs = $derived(readoutMs - startedMs)}
    <Mark kind={tone} x={left + 12} {y} />
    <text x={left + 23} y={y + 4}>
      {['Pay', 'Page', 'Check'][spans!.kind[span]!]}{tone === 'late' && !narrow ? ', caller gone' : ''}
    </text>
    <text x={right - 7} y={y + 4} text-anchor="end">
      {formatClock(heldMs, heldMs < 1000 ? 0 : Math.max(2000, heldMs))}
    </text>
  {:else if spans}
    <text class="muted" x={left + 23} y={y + 4}>free</text>
  {/if}
{/each}

<g
  transform="translate({databaseX},{MIDDLE})"
  class={{ healthy: 'served', refusing: 'refused', slow: 'late', silent: 'late' }[state]}
>
  <path class="box" d="M-32,-28v56a32,9 0 0 0 64,0v-56a32,9 0 0 0 -64,0a32,9 0 0 0 64,0a32,9 0 0 0 -64,0" />
  <text class="strong" y="12" text-anchor="middle">{state}</text>
</g>
<Label class="strong" text="Database" x={databaseX} y={narrow ? 40 : 13} anchor="middle" />
