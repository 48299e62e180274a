<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CALL_FIELDS, type CallRow } from '../scenario/rows.ts';
  import More from './More.svelte';
  import RowFields from './RowFields.svelte';

  interface Props {
    call: CallRow;
    /** Fields that stand before the timeout. */
    first?: Snippet;
    onchange(call: CallRow): void;
  }
  const { call, first, onchange }: Props = $props();

  const DEFENCES: (keyof CallRow)[] = [
    'retryOn',
    'budget',
    'backoff',
    'base',
    'cap',
    'concurrency',
    'throttle',
    'eject',
    'deadline',
    'fallback',
    'breaker',
    'openAt',
    'window',
    'openFor',
    'slowOver',
    'trials',
  ];
  const change = (changes: Partial<CallRow>): void => onchange({ ...call, ...changes });
</script>

<div class="lab-fields">
  {@render first?.()}
  <RowFields fields={CALL_FIELDS} names={['timeout', 'retries']} row={call} onchange={change} />
</div>
<More title="Defences" fields={CALL_FIELDS} names={DEFENCES} row={call}>
  <RowFields fields={CALL_FIELDS} names={DEFENCES} row={call} withHints onchange={change} />
</More>
