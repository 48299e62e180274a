<script lang="ts">
  // The backend at this moment: its queue, and the requests in flight in each service.
  import { markPath } from '#charts/marks.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { Shift } from './model.ts';

  const { shift, seconds, width, top }: { shift: Shift; seconds: number; width: number; top: number } = $props();

  const ROWS = 3;
  const ROW_PX = 16;
  const MARK_PX = 8;
  const NAME_PX = 60;

  const now = (series: number[]): number => series[seconds - 1] ?? 0;
  const queued = $derived(now(shift.queued));
  const workers = $derived(shift.workers[Math.max(0, seconds - 1)]!);
  const busy = $derived(Math.min(workers, now(shift.busy)));
  const places = $derived([
    { name: 'backend', count: busy },
    { name: 'inventory', count: now(shift.inInventory) },
    { name: 'database', count: now(shift.inOrders) },
  ]);

  const left = $derived(Math.round(width * 0.35));
  const pitch = $derived(Math.min(14, (width - left - NAME_PX - 20) / workers));
  const columns = $derived(Math.floor((left - 18) / MARK_PX));
  // The pile grows with the square root, so that fifty and fifty thousand both show.
  const marks = $derived(Math.min(queued, columns * 5, Math.ceil(columns * 5 * Math.sqrt(queued / 20_000))));
  const pile = $derived(
    Array.from({ length: marks }, (_, index) =>
      markPath('waiting', left - 22 - Math.floor(index / 5) * MARK_PX, top + 29 + (index % 5) * MARK_PX, 3.6),
    ).join(''),
  );
</script>

<text y={top + 12}>
  <tspan class="strong">Queue</tspan> <tspan class="waiting strong">{formatCount(queued)}</tspan>
</text>
<path class="axis" d="M0,{top + 22}H{left - 16}M0,{top + 20 + ROWS * ROW_PX}H{left - 16}" />
<path class="mark waiting" d={pile} />

<text x={left} y={top + 12}>
  <tspan class="strong">In flight</tspan> <tspan class="muted">{workers} backend workers</tspan>
</text>
{#each places as { name, count }, row (name)}
  {const y = $derived(top + 24 + row * ROW_PX)}
  <text class="muted" x={left} y={y + 10}>{name}</text>
  {#each { length: workers }, index (index)}
    <rect
      class={index < count ? 'waiting' : 'band'}
      x={left + NAME_PX + index * pitch}
      {y}
      width={pitch * 0.8}
      height="11"
      rx={pitch / 6}
    />
  {/each}
  <text x={left + NAME_PX + workers * pitch + 3} y={y + 10}>{count}</text>
{/each}
