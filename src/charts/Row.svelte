<script lang="ts">
  // One of a list of rows to choose from. Its children are drawn from its top left corner.
  import type { Snippet } from 'svelte';
  import Tap from './Tap.svelte';

  interface Props {
    y: number;
    width: number;
    height: number;
    name: string;
    /** What pressing it does, read out. */
    label: string;
    pressed: boolean;
    ontap(): void;
    children: Snippet;
  }
  const { y, width, height, name, label, pressed, ontap, children }: Props = $props();
</script>

<g transform="translate(0,{y})">
  <Tap x={0} y={0} {width} {height} {label} {pressed} {ontap}>
    {#if pressed}<rect class="band" {width} {height} rx="6" />{/if}
    <text class={{ strong: pressed }} x="6" y={height / 2 + 4}>{name}</text>
    {@render children()}
  </Tap>
</g>
