<script lang="ts">
  // The pool as a jar of threads. What does not fit runs over the rim and heaps up beside it.
  import { cross, range } from 'd3-array';
  import Dots from '#charts/Dots.svelte';
  import { markPath } from '#charts/marks.ts';
  import { formatCompact } from '#quantities/format.ts';

  interface Props {
    inFlight: number;
    pool: number;
    /** Threads to a mark. */
    each: number;
    columns: number;
    rows: number;
    pitchPx: number;
  }
  const { inFlight, pool, each, columns, rows, pitchPx }: Props = $props();

  const HEAP_COLUMNS = 11;
  const floor = $derived(rows * pitchPx + 6);
  const slots = $derived(Math.ceil(pool / each));
  const wall = $derived(Math.min(slots, columns) * pitchPx + 8);
  const captionX = $derived(columns * pitchPx + 14);
  const rim = $derived(floor - Math.ceil(slots / columns) * pitchPx - 6);
  const held = $derived(Math.min(slots, Math.ceil(inFlight / each)));
  const spilt = $derived(Math.max(0, Math.ceil((inFlight - pool) / each)));

  const jar = $derived({
    columns,
    x: 4.5 + pitchPx / 2,
    y: floor - 3 - pitchPx / 2,
    pitch: [pitchPx, -pitchPx] as const,
  });
  // The heap grows outwards from the foot of the wall.
  const heap = $derived(
    cross(range(rows), range(HEAP_COLUMNS))
      .sort((a, b) => a[0] + a[1] - b[0] - b[1])
      .map(([row, column]) =>
        markPath('late', wall + 3 + (column + 0.5) * pitchPx, jar.y - row * pitchPx, 0.45 * pitchPx),
      ),
  );
  const heapTop = $derived(
    floor - 6 - Math.min(rows, Math.max(Math.sqrt(2 * spilt), spilt / HEAP_COLUMNS + 5)) * pitchPx,
  );
</script>

<path class="band" d="M1,{rim}V{floor}H{wall}V{rim}z" />
<g opacity="0.3"><Dots class="muted" kind="waiting" from={held} until={slots} radius={0.3 * pitchPx} {...jar} /></g>
<Dots kind="waiting" until={held} radius={0.54 * pitchPx} {...jar} />
<path class="line" d="M1,{rim - 3}V{floor}H{wall}V{rim - 3}" />
<text class="waiting strong" y={floor + 17}>
  {formatCompact(Math.min(inFlight, pool))} of {formatCompact(pool)} held
</text>
<text class="muted" y={floor + 33}>{each > 1 ? `a dot is ${formatCompact(each)}` : 'a dot is a thread'}</text>
{#if spilt > 0}
  <path class="mark late thin" d={heap.slice(0, spilt).join('')} />
  <path
    class="late line thick dashed"
    d="M{wall - 16},{rim}C{wall - 8},{rim - 14} {wall + 9},{rim - 14} {wall + 9},{rim}V{Math.max(rim, heapTop)}"
  />
  <text class="late strong" x={captionX} y={floor + 17}>{formatCompact(inFlight - pool)} with</text>
  <text class="late strong" x={captionX} y={floor + 33}>no thread</text>
  {#if spilt > heap.length}<text class="late" x={captionX + 12} y="-4">and more ↑</text>{/if}
{/if}
