<script lang="ts">
  import { defaultsOf, type ListParam, type ListRow, type Scalar } from '#contract/params.ts';
  import ScalarControl from './ScalarControl.svelte';

  const { param, rows, onchange }: { param: ListParam; rows: readonly ListRow[]; onchange(rows: ListRow[]): void } =
    $props();

  let addButton: HTMLButtonElement;

  function remove(index: number): void {
    onchange(rows.toSpliced(index, 1));
    addButton.disabled = false;
    addButton.focus();
  }
</script>

<fieldset class="list">
  <legend>{param.label}</legend>
  {#each rows as row, index (index)}
    <div class="list-row" role="group" aria-label="{param.rowName} {index + 1}">
      {#each Object.entries(param.fields).filter(([, field]) => !field.hidden) as [name, field] (name)}
        <ScalarControl
          param={field}
          value={row[name]!}
          compact
          onchange={(value) => onchange(rows.with(index, { ...row, [name]: value as Scalar }))}
        />
      {/each}
      <button
        type="button"
        class="button"
        aria-label="Remove {param.rowName} {index + 1}"
        disabled={rows.length <= (param.minRows ?? 0)}
        onclick={() => remove(index)}
      >
        Remove
      </button>
    </div>
  {/each}
  <button
    type="button"
    class="button"
    bind:this={addButton}
    disabled={rows.length >= param.maxRows}
    onclick={() => onchange([...rows, defaultsOf(param.fields)])}
  >
    Add {param.rowName}
  </button>
</fieldset>
