<script lang="ts">
  // One limit as a jar that fills, with what it has no room for spilling over the rim. It takes `size` + 102 px.
  import { range } from 'd3-array';
  import Crowd from '#charts/Crowd.svelte';
  import Dots from '#charts/Dots.svelte';
  import type { Placed } from '#charts/marks.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { Result } from './model.ts';

  interface Props {
    of: keyof typeof VESSELS;
    result: Result;
    frame: number;
    /** From 0 to 1, over and over. */
    phase: number;
    width: number;
    /** The side of the largest jar. */
    size: number;
  }
  const { of, result, frame, phase, width, size }: Props = $props();

  const VESSELS = {
    connections: { name: 'Connections', counter: 'cx', holds: 'waiting', spills: 'waiting', fate: 'waited' },
    pending: { name: 'Pending', counter: 'rq_pending', holds: 'waiting', spills: 'refused', fate: 'refused' },
    requests: { name: 'Requests', counter: 'rq_active', holds: 'waiting', spills: 'refused', fate: 'refused' },
    retries: { name: 'Retries', counter: 'rq_retry', holds: 'retry', spills: 'failed', fate: 'not retried' },
  } as const;
  const { name, counter, holds, spills, fate } = $derived(VESSELS[of]);
  const limit = $derived(result.limits[of]);
  const [used, overflows] = $derived([result.frames[frame]!.inUse[of], result.frames[frame]!.overflows[of]]);
  const isSpilling = $derived(overflows > result.frames[Math.max(0, frame - 2)]!.overflows[of]);

  const MOST_MARKS = 64;
  const floor = $derived(size + 54);
  const slots = $derived(Math.min(MOST_MARKS, limit));
  const filled = $derived(Math.ceil((slots * used) / (limit || 1)));
  // A whole number of rows, where there is one, lets a full jar look full.
  const columns = $derived(range(1, 11).find((count) => count * count >= slots && slots % count === 0) ?? 8);
  const pitch = $derived(Math.min(16, size / columns));
  const side = $derived(columns * pitch + 7);
  const rim = $derived(floor - 5 - Math.ceil(slots / columns) * pitch);
  const pile = $derived({ columns, x: 4 + pitch / 2, y: floor - 3 - pitch / 2, pitch: [pitch, -pitch] as const });

  // What waits is thrown towards the next jar; what is refused drops to the floor.
  function spilt(index: number): Placed {
    const gone = (index + phase) / 6;
    const [reach, drop] = spills === 'waiting' ? [width - side + 22, 12] : [34, floor - rim];
    return [spills, side - 6 + gone * reach, rim - 4 - 36 * gone * (1 - gone) + drop * gone * gone];
  }
</script>

<text class="strong" y="12">{name}</text>
<text class={used >= limit ? 'strong' : 'muted'} y="28">{formatCount(used)} of {formatCount(limit)}</text>
<Dots kind={holds} class="band" until={slots} radius={pitch * 0.48} {...pile} />
<Dots kind={holds} until={filled} radius={pitch * 0.48} {...pile} />
<path class="line" d="M1,{rim}V{floor - 5}q0,5 5,5H{side - 5}q5,0 5,-5V{rim}" />
{#if isSpilling}<Crowd marks={range(6).map(spilt)} radius={4.2} />{/if}
<text class={overflows ? spills : 'muted'} y={floor + 20}>
  <tspan class={['large', isSpilling && 'strong']}>{formatCount(overflows)}</tspan>
  {fate}
</text>
<text class="muted" y={floor + 36}>{counter}_overflow</text>
