<script lang="ts">
  // A share of a circle, clockwise from its top.
  import { px } from './layout.ts';

  const { x, y, radius, share, tone }: { x: number; y: number; radius: number; share: number; tone: string } = $props();
</script>

{#if share > 0.005}
  <circle
    class="line thick {tone}"
    r={radius}
    transform="translate({x},{y})rotate(-90)"
    stroke-dasharray="{px(2 * Math.PI * radius * share)} 999"
  />
{/if}
