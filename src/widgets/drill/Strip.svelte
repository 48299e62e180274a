<script lang="ts">
  // One dashboard: rates stacked up to the present, under a key that gives each one's latest value.
  import { SECOND_MS } from '#sims/math/time.ts';
  import Key from '#charts/Key.svelte';
  import type { MarkKind } from '#charts/marks.ts';
  import { areaPath } from '#charts/paths.ts';
  import { linearScale, rangeOf, type Scale } from '#charts/scale.ts';
  import { textWidth } from '#charts/text.ts';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCount } from '#quantities/format.ts';
  import { lately } from './past.ts';

  interface Props {
    title: string;
    layers: { kind: MarkKind; name: string; perS: number[]; fill: string }[];
    /** Fixed, because a scale that fitted the whole run would give away what is coming. */
    mostPerS: number;
    seconds: number;
    x: Scale;
    top: number;
    bottom: number;
    /** Puts the key under the title. */
    narrow: boolean;
  }
  const { title, layers, mostPerS, seconds, x, top, bottom, narrow }: Props = $props();

  const keyY = $derived(top + (narrow ? 28 : 12));
  const y = $derived(linearScale([0, mostPerS], [bottom, keyY + 11]));
  const areas = $derived.by(() => {
    const levels = new Array<number>(seconds + 1).fill(0);
    return layers.map(({ perS }) =>
      areaPath(
        levels.map((low, second) => {
          levels[second] = Math.min(mostPerS, low + lately(perS, Math.max(Math.min(1, seconds), second)));
          return [x(second * SECOND_MS), y(low), y(levels[second])];
        }),
      ),
    );
  });
  const keyWidths = $derived(layers.map(({ name }) => textWidth(`00 ${name}`) + (narrow ? 19 : 32)));
  const before = (index: number): number => keyWidths.slice(0, index).reduce((sum, each) => sum + each, 0);
  const keyLeft = $derived(narrow ? 0 : rangeOf(x)[1] - before(layers.length));
</script>

<text y={top + 12}><tspan class="strong">{title}</tspan> <tspan class="muted">a second</tspan></text>
<YAxis scale={y} left={rangeOf(x)[0]} right={rangeOf(x)[1]} ticks={[0, mostPerS]} />
{#each layers as { kind, name, perS, fill }, index (name)}
  <Key {kind} x={keyLeft + before(index)} y={keyY} text="{formatCount(lately(perS, seconds))} {name}" />
  <path class="{kind} {fill}" d={areas[index]} />
{/each}
