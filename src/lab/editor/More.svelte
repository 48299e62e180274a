<script lang="ts" generics="Row extends ListRow">
  // Folded settings. The summary names those that are on, so that none acts unseen.
  import type { ComponentProps } from 'svelte';
  import type { ListRow } from '#contract/params.ts';
  import { showValue } from '#contract/values.ts';
  import RowFields from './RowFields.svelte';

  const { title, fields, names, row, onchange }: { title: string } & ComponentProps<typeof RowFields<Row>> = $props();

  const inUse = $derived(names.filter((name) => !fields[name].usedWhen && row[name] !== fields[name].default));
  function wordsFor(name: keyof Row): string {
    const field = fields[name];
    return field.kind === 'toggle' ? field.label : `${field.label}: ${showValue(field, row[name]!)}`;
  }
</script>

<details>
  <summary>{title} <span class="muted">{inUse.map((name) => ` · ${wordsFor(name)}`).join('')}</span></summary>
  <div class="lab-fields"><RowFields {fields} {names} {row} withHints {onchange} /></div>
</details>
