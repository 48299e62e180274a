<script lang="ts">
  // The requests a second that were served, with each other outcome that shows stacked on top, and their keys.
  import { sum } from 'd3-array';
  import { SECOND_MS } from '#sims/math/time.ts';
  import Key from './Key.svelte';
  import type { MarkKind } from './marks.ts';
  import { acrossRange } from './paths.ts';
  import StackedAreas from './StackedAreas.svelte';
  import { textWidth } from './text.ts';

  interface Props {
    /** Requests in each bucket. The last two are kinds of the bad. */
    counts: Record<'good' | 'bad' | 'timedOut' | 'shed', number[]>;
    bucketMs: number;
    /** Where the row of keys ends. */
    keysAt: [right: number, y: number];
  }
  const { counts, bucketMs, keysAt }: Props = $props();

  const [MARK_PX, UNIT_PX] = [26, 72];

  const outcomes = $derived.by(() => {
    const { good, bad, timedOut, shed } = counts;
    const failed = bad.map((count, at) => count - timedOut[at]! - shed[at]!);
    const all: [MarkKind, number[], { class: string; opacity?: number }][] = [
      ['served', good, { class: 'served' }],
      ['late', timedOut, { class: 'hatched' }],
      ['failed', failed, { class: 'failed', opacity: 0.35 }],
      ['refused', shed, { class: 'refused', opacity: 0.35 }],
    ];
    return all.filter(([kind, each]) => kind === 'served' || sum(each) > 0.5);
  });
  const layers = $derived(
    outcomes.map(([, each, look]) => ({
      ...look,
      points: acrossRange(
        each.map((count) => (count * SECOND_MS) / bucketMs),
        [0, each.length * bucketMs],
      ),
    })),
  );
  const leftOf = (index: number): number =>
    keysAt[0] - sum(outcomes.slice(index), ([kind]) => MARK_PX + textWidth(kind));
</script>

<StackedAreas {layers} />
<text class="muted" y={keysAt[1]}>{leftOf(0) < UNIT_PX ? 'per s' : 'requests/s'}</text>
{#each outcomes as [kind], index (kind)}
  <Key {kind} text={kind} x={leftOf(index)} y={keysAt[1]} />
{/each}
