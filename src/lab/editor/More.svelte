<script lang="ts">
  // Folded settings. The summary names those that are on, so that none acts unseen.
  import type { Snippet } from 'svelte';
  import type { ListRow, ScalarParam } from '#contract/params.ts';
  import { showValue } from '#contract/values.ts';

  interface Props {
    title: string;
    fields: Record<string, ScalarParam>;
    names: string[];
    row: ListRow;
    children: Snippet;
  }
  const { title, fields, names, row, children }: Props = $props();

  const inUse = $derived(names.filter((name) => !fields[name]!.usedWhen && row[name] !== fields[name]!.default));
  function wordsFor(name: string): string {
    const field = fields[name]!;
    return field.kind === 'toggle' ? field.label : `${field.label}: ${showValue(field, row[name]!)}`;
  }
</script>

<details>
  <summary>{title} <span class="muted">{inUse.map((name) => ` · ${wordsFor(name)}`).join('')}</span></summary>
  <div class="lab-fields">{@render children()}</div>
</details>
