<script lang="ts">
  // Which run of a comparison the controls change.
  import Choice from '#controls/Choice.svelte';
  import { RUN_NAMES } from '#run/comparison.ts';
  import type { FigureState } from './state/figure-state.svelte.ts';

  const { figure, label }: { figure: FigureState; label: string } = $props();
</script>

<Choice
  {label}
  options={{ a: RUN_NAMES[0], b: RUN_NAMES[1] }}
  value={figure.editing}
  onchange={(run) => (figure.editing = run as 'a' | 'b')}
/>
