<script lang="ts">
  // A typed value, with a slider under it where the parameter has one.
  import type { RangedParam, TextParam, Value } from '#contract/params.ts';
  import { nearestStop, stopsOf } from '#contract/stops.ts';
  import { showValue } from '#contract/values.ts';
  import Problem from './Problem.svelte';
  import { TypedField } from './typed-field.svelte.ts';

  interface Props {
    name?: string;
    param: RangedParam | TextParam;
    value: Value;
    /** A friendlier spelling of the value, for when nothing is being typed. */
    shown?: string;
    onchange(value: Value): void;
  }
  const { name, param, value, shown, onchange }: Props = $props();

  const id = $props.id();
  const field = new TypedField(() => ({ name, param, value, shown, onchange }));
  const stops = $derived(param.kind !== 'text' && param.slider ? stopsOf(param) : null);
</script>

<div class={['field', { wordy: param.kind === 'text' }]}>
  <label for={id}>{param.label}</label>
  <input
    {id}
    {name}
    {...field.attributes}
    value={field.text}
    aria-describedby={field.message ? `${id}-problem` : undefined}
    bind:this={field.element}
  />
  {#if stops}
    {const stop = $derived(nearestStop(stops, value as number))}
    <input
      type="range"
      autocomplete="off"
      aria-label="{param.label} slider"
      aria-valuetext={showValue(param, value)}
      min="0"
      max={stops.length - 1}
      value={stop}
      style:--filled={stop / (stops.length - 1)}
      oninput={(event) => field.choose(stops[event.currentTarget.valueAsNumber]!)}
    />
  {/if}
  {#if field.message}<Problem id="{id}-problem" text={field.message} />{/if}
</div>
