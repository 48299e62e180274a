<script lang="ts">
  // A plot of a run, with its time axis under the marks and its playhead over them.
  import type { ComponentProps, Snippet } from 'svelte';
  import Playhead from './Playhead.svelte';
  import Plot from './Plot.svelte';
  import XAxis from './XAxis.svelte';

  type Props = Pick<ComponentProps<typeof Plot>, 'x' | 'y'> & ComponentProps<typeof Playhead> & { children?: Snippet };
  const { x, y, timeMs, seek, children }: Props = $props();
</script>

<Plot {x} {y}>
  <XAxis time />
  {@render children?.()}
  <Playhead {timeMs} {seek} />
</Plot>
