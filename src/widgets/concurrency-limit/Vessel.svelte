<script lang="ts">
  // One limit as a jar that fills, with what it has no room for spilling over the rim. It takes `size` + 102 px.
  import { range } from 'd3-array';
  import Dots from '#charts/Dots.svelte';
  import { markPath, type MarkKind } from '#charts/marks.ts';
  import { formatCount } from '#quantities/format.ts';

  interface Props {
    name: string;
    counter: string;
    holds: MarkKind;
    spills: MarkKind;
    /** What becomes of the excess. */
    fate: string;
    used: number;
    limit: number;
    overflows: number;
    isSpilling: boolean;
    /** From 0 to 1, over and over. */
    phase: number;
    width: number;
    /** The side of the largest jar. */
    size: number;
  }
  const { name, counter, holds, spills, fate, used, limit, overflows, isSpilling, phase, width, size }: Props =
    $props();

  const MOST_MARKS = 64;
  const floor = $derived(size + 54);
  const slots = $derived(Math.min(MOST_MARKS, limit));
  const filled = $derived(Math.ceil((slots * used) / (limit || 1)));
  // A whole number of rows, where there is one, lets a full jar look full.
  const columns = $derived(
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].find((count) => count * count >= slots && slots % count === 0) ?? 8,
  );
  const pitch = $derived(Math.min(16, size / columns));
  const side = $derived(columns * pitch + 7);
  const rim = $derived(floor - 5 - Math.ceil(slots / columns) * pitch);
  const pile = $derived({ columns, x: 4 + pitch / 2, y: floor - 3 - pitch / 2, pitch: [pitch, -pitch] as const });

  // What waits is thrown towards the next jar; what is refused drops to the floor.
  const spill = $derived(
    range(6)
      .map((index) => {
        const gone = (index + phase) / 6;
        const [reach, drop] = spills === 'waiting' ? [width - side + 22, 12] : [34, floor - rim];
        return markPath(spills, side - 6 + gone * reach, rim - 4 - 36 * gone * (1 - gone) + drop * gone * gone, 4.2);
      })
      .join(''),
  );
</script>

<text class="strong" y="12">{name}</text>
<text class={used >= limit ? 'strong' : 'muted'} y="28">{formatCount(used)} of {formatCount(limit)}</text>
<Dots kind={holds} class="band" until={slots} radius={pitch * 0.48} {...pile} />
<Dots kind={holds} until={filled} radius={pitch * 0.48} {...pile} />
<path class="line" d="M1,{rim}V{floor - 5}q0,5 5,5H{side - 5}q5,0 5,-5V{rim}" />
{#if isSpilling}<path class="mark {spills}" d={spill} />{/if}
<text class={overflows ? spills : 'muted'} y={floor + 20}>
  <tspan class={['large', isSpilling && 'strong']}>{formatCount(overflows)}</tspan>
  {fate}
</text>
<text class="muted" y={floor + 36}>{counter}_overflow</text>
