<script lang="ts">
  import { addressOf } from '#link/address.ts';
  import type { FigureState } from '../../state/figure-state.svelte.ts';
  import { keepAt, placeOfLink } from '../../state/in-tab.ts';
  import LabButton from '../LabButton.svelte';
  import ShareTools from '../../export/ShareTools.svelte';

  const { figure }: { figure: FigureState } = $props();

  /** Lets the widget's page, in this tab, find the files that were given here. */
  function handOver(): void {
    if (figure.upload) keepAt(placeOfLink(figure, figure.link), figure);
  }
</script>

<ShareTools {figure} />
<div class="button-row">
  <a class="button" href={addressOf(figure.card.id, figure.link)} onclick={handOver}>
    All controls, and compare with a change
  </a>
  <LabButton {figure} />
</div>
