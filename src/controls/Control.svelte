<script lang="ts">
  // The control for any parameter.
  import type { ComponentProps } from 'svelte';
  import type { ListRow, Param } from '#contract/params.ts';
  import ScalarControl from './ScalarControl.svelte';

  const { param, ...props }: Omit<ComponentProps<typeof ScalarControl>, 'param'> & { param: Param } = $props();
</script>

{#if param.kind === 'list'}
  <div class={['control', 'is-list', { idle: props.idle }]}>
    {#await import('./ListEditor.svelte') then { default: ListEditor }}
      <ListEditor {param} rows={props.value as ListRow[]} onchange={props.onchange} />
    {/await}
    {#if props.withHint && param.hint}<p class="hint">{param.hint}</p>{/if}
  </div>
{:else}
  <ScalarControl {param} {...props} />
{/if}
