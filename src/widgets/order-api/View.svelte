<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import Callers from './Callers.svelte';
  import Dashboard from './Dashboard.svelte';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const props: ViewProps<Params, Result> = $props();
  const atServer = $derived(props.params.view === 'server');
</script>

<Canvas
  width={props.width}
  height={386}
  label={atServer ? 'Four graphs from the server’s dashboard' : 'The queue, above what callers sent and got in time'}
>
  {#if atServer}<Dashboard {...props} />{:else}<Callers {...props} />{/if}
</Canvas>
