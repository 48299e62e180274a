<script lang="ts">
  // The backend at this moment: its queue, and the requests in flight in each service.
  import Caption from '#charts/Caption.svelte';
  import Dots from '#charts/Dots.svelte';
  import { formatCount } from '#quantities/format.ts';
  import type { Shift } from './model.ts';

  const { shift, seconds, width }: { shift: Shift; seconds: number; width: number } = $props();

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
</script>

<Caption y={12} title="Queue" text={formatCount(queued)} tone="waiting strong" />
<path class="axis" d="M0,22H{left - 16}M0,{20 + ROWS * ROW_PX}H{left - 16}" />
<Dots kind="waiting" until={marks} rows={5} x={left - 22} y={29} pitch={[-MARK_PX, MARK_PX]} radius={3.6} />

<Caption x={left} y={12} title="In flight" text="{workers} backend workers" />
{#each places as { name, count }, row (name)}
  {const y = $derived(24 + row * ROW_PX)}
  <text class="muted" x={left} y={y + 10}>{name}</text>
  {#each { length: workers }, index (index)}
    {const x = $derived(left + NAME_PX + index * pitch)}
    <rect class={index < count ? 'waiting' : 'band'} {x} {y} width={pitch * 0.8} height="11" rx={pitch / 6} />
  {/each}
  <text x={left + NAME_PX + workers * pitch + 3} y={y + 10}>{count}</text>
{/each}
