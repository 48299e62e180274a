<script lang="ts" generics="Item extends Offered">
  // Things to add, each with a line on what it does.
  import ChapterLink from './ChapterLink.svelte';
  import type { Offered } from './extras.ts';

  const { label, items, onpick }: { label: string; items: Item[]; onpick(item: Item): void } = $props();
</script>

<ul class="plain-list lab-offers" aria-label={label}>
  {#each items as item, at (at)}
    <li>
      <button type="button" onclick={() => onpick(item)}><bdi>{item.title}</bdi></button>
      <p class="hint">{item.about} <ChapterLink to={item.chapter} /></p>
    </li>
  {/each}
</ul>
