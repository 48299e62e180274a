<script lang="ts">
  // The fields of one event or response.
  import Choice from '#controls/Choice.svelte';
  import Control from '#controls/Control.svelte';
  import Field from '#controls/Field.svelte';
  import { readValue, writeValue } from '#contract/values.ts';
  import { formatPercent } from '#quantities/format.ts';
  import { emptiesACache, heldCaches } from '../scenario/caches.ts';
  import { withChangedEvent } from '../scenario/edits.ts';
  import { EVENT_KINDS, hitsService, isResponse, KINDS } from '../scenario/event-kinds.ts';
  import { nameOf, withName } from '../scenario/event-names.ts';
  import { marking } from '../scenario/marks.ts';
  import { PARAMS } from '../scenario/params.ts';
  import { EVENT_FIELDS, type EventRow } from '../scenario/rows.ts';
  import { changesASetting, rowsHitBy, SETTABLE, targetOf } from '../scenario/settings-over-time.ts';
  import { isEntryRow } from '../scenario/specs.ts';
  import CacheOffer from './CacheOffer.svelte';
  import ChapterLink from './ChapterLink.svelte';
  import { hostHere, type Editing } from './editing.ts';
  import MarkChoice from './MarkChoice.svelte';
  import MomentField from './MomentField.svelte';
  import NameChoice from './NameChoice.svelte';
  import { KIND_WORDS } from './row-words.ts';
  import RowFields from './RowFields.svelte';

  const { latest, index, edit }: Editing & { index: number } = $props();

  const host = hostHere();
  /** The field stays once it has been filled in, or the focus would be lost with it. */
  let isClockAsked = $state(false);
  const event = $derived(latest.events[index]!);
  const onchange = (changes: Partial<EventRow>): void => void edit(withChangedEvent(latest, index, changes));
  const held = $derived(heldCaches(latest).find(({ store }) => store === event.service));

  const kinds = $derived(KINDS.filter((kind) => isResponse({ kind }) === isResponse(event)));
  const names = $derived(
    hitsService(event)
      ? latest.services.map(({ name }) => name)
      : latest.calls.filter(isEntryRow).map(({ from }) => from),
  );
  const hasCopies = $derived(
    event.copies < Infinity ||
      event.kind === 'add' ||
      latest.services.some(({ name, copies }) => name === event.service && copies > 1),
  );
  const callers = $derived(latest.calls.filter(({ to }) => to === event.service).map(({ from }) => from));
  const target = $derived(targetOf(event));
  const settings = $derived(
    Object.entries(SETTABLE[target.list]).map(([name, { label, group }]) => [
      name,
      group && group !== label ? `${group}: ${label}` : label,
    ]),
  );
  const chooseCaller = (caller: string): void =>
    onchange({ caller, setting: !caller ? 'workers' : target.list === 'calls' ? event.setting : 'timeout' });
</script>

<p class="hint">{KIND_WORDS[event.kind].about} <ChapterLink to={KIND_WORDS[event.kind].chapter} /></p>
<div class="lab-cell">
  <Choice
    label={isResponse(event) ? 'What is done' : EVENT_FIELDS.kind.label}
    compact
    options={Object.fromEntries(kinds.map((kind) => [kind, EVENT_KINDS[kind].title]))}
    value={event.kind}
    onchange={(kind) => onchange({ kind: kind as EventRow['kind'] })}
  />
</div>
{#if names.length > 1 || (hitsService(event) && !names.includes(event.service))}
  <NameChoice
    label={hitsService(event) ? 'Service' : 'Traffic'}
    {names}
    none={hitsService(event) ? undefined : 'All'}
    value={event.service}
    onchange={(service) => onchange({ service })}
  />
{/if}
{#if changesASetting(event)}
  <NameChoice
    label="Or the call from"
    names={callers}
    none={target.list === 'calls' && !event.caller ? 'Every caller' : 'None: the service'}
    value={event.caller}
    onchange={chooseCaller}
  />
  <div class="lab-cell">
    <Choice
      label="Setting"
      compact
      options={Object.fromEntries(settings)}
      value={event.setting}
      onchange={(setting) => onchange({ setting })}
    />
    {#if target.field}
      {const field = $derived(target.field)}
      {const reading = $derived(readValue(field, event.value))}
      {#key event.setting}
        <Control
          param={{ ...field, usedWhen: undefined, label: EVENT_FIELDS.value.label }}
          value={'value' in reading ? reading.value : (rowsHitBy(event, latest)[0]?.[event.setting] ?? field.default)}
          compact
          onchange={(value) => onchange({ value: writeValue(field, value) })}
        />
      {/key}
    {/if}
  </div>
{/if}
<div class="lab-cell with-mark">
  <MomentField
    param={EVENT_FIELDS.from}
    {latest}
    value={event.from}
    onchange={(from) => from !== event.from && onchange({ from, ...marking(event, ['from'], 'assumed') })}
  />
  <MarkChoice label={EVENT_FIELDS.from.label} row={event} cell="from" {onchange} />
</div>
<RowFields
  fields={EVENT_FIELDS}
  names={['length', 'factor', 'share', 'steps', ...(hasCopies ? (['copies'] as const) : [])]}
  row={event}
  labels={EVENT_KINDS[event.kind].cells}
  {onchange}
/>
<div class="lab-cell">
  <Field
    param={EVENT_FIELDS.called}
    value={nameOf(event, latest.events)}
    onchange={(called) => edit({ events: withName(latest.events, index, called as string) })}
  />
</div>
{#if isClockAsked}
  <div class="lab-cell" {@attach (cell) => cell.querySelector('input')!.focus()}>
    <Field param={PARAMS.clock} value={latest.clock} onchange={(clock) => edit({ clock: clock as string })} />
  </div>
  <p class="hint">A time of day, such as 09:00.</p>
{:else if latest.clock === ''}
  <button type="button" class="lab-link" onclick={() => (isClockAsked = true)}>Use times of day</button>
{/if}
{#if held && emptiesACache(event)}
  <button type="button" class="lab-row" onclick={() => host.open({ list: 'calls', index: latest.calls.indexOf(held) })}>
    <strong>It empties the cache in front of <bdi>{held.to}</bdi></strong>
    <span>normally {formatPercent(held.hits as number)} hits</span>
  </button>
{/if}
<CacheOffer {latest} {edit} about={event.service} />
<button
  type="button"
  class="lab-link lab-remove"
  onclick={() => edit({ events: latest.events.toSpliced(index, 1) }) && host.open(null)}
>
  Remove this {isResponse(event) ? 'response' : 'event'}
</button>
