<script lang="ts">
  // The results that the breaker remembers, over a gauge of the share that failed. 160 px high.
  import { range } from 'd3-array';
  import Caption from '#charts/Caption.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import Dots from '#charts/Dots.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { px } from '#charts/layout.ts';
  import { markPath, type Placed } from '#charts/marks.ts';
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
  const marks = $derived(
    range(now.ended - Math.min(slots, now.calls), now.ended).map((index): Placed => [
      result.results.mark[index]!,
      ...placeOf(index - now.firstResult),
    ]),
  );
  const [firstX, firstY] = $derived(placeOf(0));

  const tally = $derived(
    `${formatCount(now.failed)} of ${formatCount(now.calls)} failed${now.slow ? `, ${formatCount(now.slow)} slow` : ''}${now.calls < now.needed ? `; judged at ${formatCount(now.needed)}` : ''}`,
  );
  const isTrials = $derived(now.state === 'half-open' || (now.state === 'open' && now.previous === 'half-open'));
  const failedPx = $derived(px((width * now.failed) / (now.calls || 1)));
  const thresholdX = $derived(x + (width * params.threshold) / 100);
</script>

<Caption {x} y={y + 12} title={isTrials ? 'Trials' : 'Window'} text={tally} tone="ink" />
<Dots
  kind="served"
  class="band"
  until={slots}
  {columns}
  x={firstX}
  y={firstY}
  pitch={[across, pitch]}
  radius={pitch * 0.46}
/>
<Crowd {marks} radius={pitch * 0.3} />
{#if now.calls > 0}
  <path class="line thin" d={markPath('served', ...placeOf(now.ended - 1 - now.firstResult), pitch * 0.48)} />
{/if}
<rect class="band" {x} y={y + 110} {width} height="10" rx="5" />
<rect class={['failed', now.calls < now.needed && 'soft']} {x} y={y + 110} width={failedPx} height="10" rx="5" />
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
