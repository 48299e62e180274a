<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '#contract/widget.ts';
  import type { Opening } from '#run/build-time.ts';
  import FigureListings from '#figure/FigureListings.svelte';
  import { figureOnPage } from '#figure/state/on-page.ts';

  const { figureName, opening, built }: { figureName: string; opening: Opening; built: Listing[] } = $props();

  const figure = untrack(() => figureOnPage(figureName, $state.snapshot(opening) as Opening));
</script>

<FigureListings {figure} {built} />
