<script lang="ts">
  import { EVENT_FIELDS, SYSTEM_PARAMS, type EventRow } from '../scenario/rows.ts';
  import Choice from '#controls/Choice.svelte';
  import Control from '#controls/Control.svelte';
  import { frontOf, newEvent } from '../scenario/edits.ts';
  import type { Params } from '../scenario/params.ts';
  import RowFields from './RowFields.svelte';
  import { hitsService } from '../model/words.ts';

  const { latest, edit }: { latest: Params; edit(changes: Partial<Params>): void } = $props();

  let addButton: HTMLButtonElement;
  const services = $derived(Object.fromEntries(latest.services.map(({ name }) => [name, name])));

  function change(index: number, changes: Partial<EventRow>): void {
    const event = { ...latest.events[index]!, ...changes };
    event.service = hitsService(event) ? event.service || frontOf(latest) : '';
    edit({ events: latest.events.with(index, event) });
  }

  function remove(index: number): void {
    edit({ events: latest.events.toSpliced(index, 1) });
    addButton.disabled = false;
    addButton.focus();
  }
</script>

<div class="lab-card lab-events">
  {#each latest.events as event, index (index)}
    {const onchange = (changes: Partial<EventRow>): void => change(index, changes)}
    {const hasCopies = $derived(
      event.copies < Infinity || latest.services.some(({ name, copies }) => name === event.service && copies > 1),
    )}
    <div class="event" role="group" aria-label="Event {index + 1}">
      <div class="lab-heading">
        <strong>Event {index + 1}</strong>
        <button type="button" class="lab-link" aria-label="Remove event {index + 1}" onclick={() => remove(index)}>
          Remove
        </button>
      </div>
      <div class="lab-fields">
        <RowFields fields={EVENT_FIELDS} names={['kind']} row={event} {onchange} />
        {#if hitsService(event) && (latest.services.length > 1 || !Object.hasOwn(services, event.service))}
          <Choice
            label="Service"
            compact
            options={services}
            value={event.service}
            onchange={(service) => onchange({ service })}
          />
        {/if}
        <RowFields
          fields={EVENT_FIELDS}
          names={['factor', 'share', 'from', 'length', ...(hasCopies ? (['copies'] as const) : [])]}
          row={event}
          labels={{ factor: event.kind === 'slow' ? 'Times slower' : 'Times the traffic' }}
          {onchange}
        />
      </div>
    </div>
  {/each}
  <div class="lab-fields">
    <Control
      param={SYSTEM_PARAMS.duration}
      value={latest.duration}
      onchange={(duration) => edit({ duration: duration as number })}
    />
    <button
      type="button"
      class="button"
      bind:this={addButton}
      disabled={latest.events.length >= SYSTEM_PARAMS.events.maxRows}
      onclick={() => edit({ events: [...latest.events, newEvent(latest)] })}
    >
      Add an event
    </button>
  </div>
</div>

<style>
  .event {
    margin-bottom: 0.6rem;
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--rule);
  }
  .button {
    align-self: end;
    padding-inline: 0.4rem;
  }
</style>
