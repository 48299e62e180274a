<script lang="ts">
  import type { Value, Values } from '#contract/params.ts';
  import Control from '#controls/Control.svelte';
  import type { Card } from '#contract/card.ts';
  import { isIdle } from '#link/inputs.ts';
  import type { Setting } from '#link/setting.ts';

  interface Props {
    card: Card;
    setting: Setting;
    /** Of the run that is being changed. */
    values: Values;
    onchange(name: string, value: Value): void;
  }
  const { card, setting, values, onchange }: Props = $props();

  const shown = $derived(Object.entries(card.params).filter(([, param]) => !param.hidden));
  const groups = $derived([...new Set(shown.map(([, param]) => param.group))]);
</script>

{#each groups as group (group)}
  <fieldset class="control-group">
    {#if group}<legend>{group}</legend>{/if}
    <div class="controls all">
      {#each shown.filter(([, param]) => param.group === group) as [name, param] (name)}
        <Control
          {name}
          {param}
          value={values[name]!}
          withHint
          idle={isIdle(card, name, setting, values)}
          onchange={(value) => onchange(name, value)}
        />
      {/each}
    </div>
  </fieldset>
{/each}
