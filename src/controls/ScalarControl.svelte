<script lang="ts">
  // The control for a parameter that is not a list.
  import type { ScalarParam, Value } from '#contract/params.ts';
  import Choice from './Choice.svelte';
  import Field from './Field.svelte';
  import { enlist, fieldsHere, type Member } from './fields.svelte.ts';
  import Problem from './Problem.svelte';

  interface Props {
    name?: string;
    param: ScalarParam;
    value: Value;
    withHint?: boolean;
    /** It has no effect with the other settings as they are. */
    idle?: boolean;
    compact?: boolean;
    onchange(value: Value): void;
  }
  const { name, param, value, withHint, idle, compact, onchange }: Props = $props();

  let box: HTMLElement;
  // A typed field answers for itself. This stands for a choice or a switch, which only a run can refuse.
  const fields = fieldsHere();
  const member: Member = {
    get label() {
      return param.label;
    },
    get element() {
      return box.querySelector<HTMLElement>('select, :checked, [type=checkbox]')!;
    },
    problem: null,
  };
  enlist(fields, member);
  const message = $derived(fields.messageAt(member));
  const choose = (chosen: Value): void => fields.act(member, () => onchange(chosen));
</script>

<div class={['control', `is-${param.kind}`, { idle }]} bind:this={box}>
  {#if param.kind === 'choice'}
    <Choice label={param.label} options={param.options} value={value as string} {compact} onchange={choose} />
  {:else if param.kind === 'toggle'}
    <label class="switch">
      <input
        type="checkbox"
        autocomplete="off"
        {name}
        checked={value === true}
        onchange={(event) => choose(event.currentTarget.checked)}
      />
      {param.label}
    </label>
  {:else}
    <Field {name} {param} {value} {onchange} />
  {/if}
  {#if message}<Problem text={message} />{/if}
  {#if (withHint && param.hint) || (param.usedWhen && idle !== undefined) || idle}
    <p class="hint">{withHint ? param.hint : ''} <span class="idle-note">Not used with these settings.</span></p>
  {/if}
</div>
