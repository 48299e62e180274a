<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import Flow from './Flow.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Strata from './Strata.svelte';

  const props: ViewProps<Params, Result> = $props();
</script>

<Canvas
  width={props.width}
  height={484}
  label="Messages flowing through a pile to the workers, above the pile’s rise and fall"
>
  <Flow {...props} />
  <Strata {...props} />
</Canvas>
