<script lang="ts">
  // One graph's shape, with the tremor of a real one.
  import Area from '#charts/Area.svelte';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale } from '#charts/scale.ts';
  import { SHAPES } from './shapes.ts';
  import type { Graph } from './symptoms.ts';

  interface Props {
    graph: Graph;
    x: number;
    y: number;
    width: number;
    height: number;
    /** A larger graph trembles and is filled. */
    large?: boolean;
  }
  const { graph, x, y, width, height, large }: Props = $props();

  const points = $derived.by(() => {
    const corners = SHAPES[graph.shape];
    const all: Point[] = [];
    for (let corner = 0; corner + 2 < corners.length; corner += 2) {
      const [from, low, until, high] = corners.slice(corner) as [number, number, number, number];
      for (let at = from; at < until; at += large ? 2 : 100) {
        const level = low + ((high - low) * (at - from)) / (until - from);
        const tremor = large && level > 5 && level < 95 ? ((at * at * 7 + graph.name.length * at) % 11) / 2.5 - 2 : 0;
        all.push([at, level + tremor]);
      }
    }
    all.push([100, corners.at(-1)!]);
    return all;
  });
</script>

<Plot x={linearScale([0, 100], [x, x + width])} y={linearScale([0, 100], [y + height, y])}>
  {#if large}<Area class="soft {graph.tone ?? ''}" {points} />{/if}
  <Line class={graph.tone} {points} />
</Plot>
