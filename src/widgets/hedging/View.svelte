<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Cost from './Cost.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Race from './Race.svelte';
  import Tail from './Tail.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { result, width } = $derived(props);

  const TOP = 236;
  const narrow = $derived(isNarrow(width));
  const split = $derived(narrow ? width : Math.min(width - 270, Math.round(0.6 * width)));
</script>

<Canvas
  {width}
  height={narrow ? 700 : 464}
  label="One call’s race between two copies, the tail of all calls, and the cost"
>
  <Race {...props} />
  <Tail {...props} top={TOP} right={split - 12} />
  <Cost {result} left={narrow ? 0 : split + 30} right={width} top={narrow ? TOP + 250 : TOP} />
</Canvas>
