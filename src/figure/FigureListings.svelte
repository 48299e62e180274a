<script lang="ts">
  // A figure's listings, which follow its setting and give nothing while that is refused.
  import type { Listing } from '#contract/widget.ts';
  import Listings from '#controls/Listings.svelte';
  import type { FigureState } from './state/figure-state.svelte.ts';
  import { isSettled, obstacleOf } from './state/settled.ts';

  /** `built` is of the opening setting. */
  const { figure, built }: { figure: FigureState; built: Listing[] } = $props();

  const run = $derived(figure.editedRun);
  const obstacle = $derived(obstacleOf(figure));
  const isAwaited = $derived(figure.isWithheld || (!run && figure.setting !== figure.opening.setting));
  const withheld = $derived(
    obstacle ? `There is nothing to copy ${obstacle}.` : isAwaited ? 'Working this out for your settings…' : null,
  );
</script>

<Listings listings={run?.listings ?? built} {withheld} confirm={() => isSettled(figure)} />
