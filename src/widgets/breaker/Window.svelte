<script lang="ts">
  // The results that the breaker remembers, over a gauge of the share that failed. 160 px high.
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { markPath } from '#charts/marks.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Moment } from './moment.ts';
  import type { Params } from './params.ts';

  interface Props {
    params: Params;
    result: Result;
    now: Moment;
    x: number;
    y: number;
    width: number;
    set(changes: Partial<Params>): void;
  }
  const { params, result, now, x, y, width, set }: Props = $props();

  const MOST_SLOTS = 100;
  const slots = $derived(Math.min(MOST_SLOTS, now.size || MOST_SLOTS));
  const columns = $derived(slots > 40 ? (width > 400 ? 25 : 20) : slots > 10 ? 10 : slots);
  const rows = $derived(Math.ceil(slots / columns));
  const pitch = $derived(Math.min(44, width / columns, 76 / rows));
  const across = $derived(Math.min(width / columns, pitch * 1.5));

  // Results take the slots in rotation, as in the real ring buffer, so that none moves once it has landed.
  function placeOf(index: number): [number, number] {
    const slot = index % slots;
    return [x + ((slot % columns) + 0.5) * across, y + 60 + (Math.floor(slot / columns) + 0.5 - rows / 2) * pitch];
  }
  const shown = $derived(Array.from({ length: Math.min(slots, now.calls) }, (_, age) => now.ended - 1 - age));
  const marksOf = (kind: Result['results']['mark'][number]): string =>
    shown
      .filter((index) => result.results.mark[index] === kind)
      .map((index) => markPath(kind, ...placeOf(index - now.firstResult), pitch * 0.3))
      .join('');
  const emptySlots = $derived(
    Array.from({ length: slots }, (_, slot) => markPath('served', ...placeOf(slot), pitch * 0.46)).join(''),
  );

  const tally = $derived(
    `${formatCount(now.failed)} of ${formatCount(now.calls)} failed${now.slow ? `, ${formatCount(now.slow)} slow` : ''}${now.calls < now.needed ? `; judged at ${formatCount(now.needed)}` : ''}`,
  );
  const isTrials = $derived(now.state === 'half-open' || (now.state === 'open' && now.previous === 'half-open'));
  const thresholdX = $derived(x + (width * params.threshold) / 100);
</script>

<text {x} y={y + 12}><tspan class="strong">{isTrials ? 'Trials' : 'Window'}</tspan><tspan dx="8">{tally}</tspan></text>
<path class="band" d={emptySlots} />
{#each ['served', 'failed', 'late'] as const as kind (kind)}<path class="mark {kind}" d={marksOf(kind)} />{/each}
{#if now.calls > 0}
  <path class="line thin" d={markPath('served', ...placeOf(now.ended - 1 - now.firstResult), pitch * 0.48)} />
{/if}
<rect class="band" {x} y={y + 110} {width} height="10" rx="5" />
<rect
  class={['failed', now.calls < now.needed && 'soft']}
  {x}
  y={y + 110}
  width={(width * now.failed) / (now.calls || 1)}
  height="10"
  rx="5"
/>
<Label
  class="muted"
  text="opens at {params.threshold}% failed{now.slow ? ` or ${params.slowThreshold}% slow` : ''}"
  x={Math.max(x + (now.slow ? 110 : 62), thresholdX)}
  y={y + 140}
  anchor="middle"
/>
<Handle
  x={thresholdX}
  y={y + 115}
  label="Failure threshold"
  value={params.threshold}
  valueText="{params.threshold}%"
  min={1}
  max={100}
  ondrag={(toX) => set({ threshold: Math.round((100 * (toX - x)) / width) })}
  onstep={(steps) => set({ threshold: params.threshold + steps })}
/>
