<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Steps from './Steps.svelte';
  import Timeline from './Timeline.svelte';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const listWidth = $derived(narrow ? width : 228);
  const chartX = $derived(narrow ? 0 : listWidth + 24);
</script>

<Canvas {width} height={narrow ? 644 : 388} label="A checklist of defences, and the bad day that results">
  <Steps {params} {result} {set} width={listWidth} rowPx={narrow ? 41 : 54} />
  <g transform="translate({chartX},{narrow ? 304 : 0})">
    <Timeline {params} {result} {peer} width={width - chartX} tall={!narrow} />
  </g>
</Canvas>
