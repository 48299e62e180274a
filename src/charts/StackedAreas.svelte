<script lang="ts">
  import Area from './Area.svelte';
  import type { Point } from './paths.ts';

  /** From the bottom up. Every layer has its points at the same places. */
  const { layers }: { layers: { points: readonly Point[]; class: string; opacity?: number }[] } = $props();

  const tops = $derived.by(() => {
    const levels: number[] = [];
    return layers.map(({ points }) =>
      points.map(([at, value], index): Point => [at, (levels[index] = (levels[index] ?? 0) + value)]),
    );
  });
</script>

{#each layers as layer, index (index)}
  <Area class={layer.class} opacity={layer.opacity} points={tops[index]!} over={tops[index - 1]} />
{/each}
