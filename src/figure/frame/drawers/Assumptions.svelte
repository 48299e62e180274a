<script lang="ts">
  import type { FigureState } from '../../state/figure-state.svelte.ts';
  import { assumptionsOf } from '#link/inputs.ts';

  const { figure }: { figure: FigureState } = $props();
</script>

<ul>
  {#each assumptionsOf(figure.card, figure.setting) as assumption (assumption)}<li>{assumption}</li>{/each}
</ul>
