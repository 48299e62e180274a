<script lang="ts">
  // A row of keys from the canvas's left edge. On a narrow canvas they go two to a row, 20 px apart.
  import { getContext } from 'svelte';
  import Key from './Key.svelte';
  import { isNarrow } from './layout.ts';
  import type { MarkKind } from './marks.ts';

  const { keys, y }: { keys: readonly (readonly [kind: MarkKind, text: string])[]; y: number } = $props();

  const canvasWidth = getContext<() => number>('canvas-width');
  const columns = $derived(isNarrow(canvasWidth()) ? 2 : keys.length);
  const pitch = $derived(Math.min(160, canvasWidth() / columns));
</script>

{#each keys as [kind, text], index (index)}
  <Key {kind} {text} x={(index % columns) * pitch} y={y + 20 * Math.floor(index / columns)} />
{/each}
