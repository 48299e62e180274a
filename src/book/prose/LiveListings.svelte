<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '#contract/widget.ts';
  import FigureListings from '#figure/FigureListings.svelte';
  import { figureOnPage } from '#figure/state/on-page.ts';

  const { figureName, link, built }: { figureName: string; link: string; built: Listing[] } = $props();

  const figure = untrack(() => figureOnPage(figureName, link));
</script>

<FigureListings {figure} {built} />
