<script lang="ts">
  // What has been added to a service or a call, and the menus of what could be.
  import { tick, type Snippet } from 'svelte';
  import type { ListRow } from '#contract/params.ts';
  import { marking } from '../scenario/marks.ts';
  import type { Params } from '../scenario/params.ts';
  import { isEntryRow } from '../scenario/specs.ts';
  import AddMenus, { type Menus } from './AddMenus.svelte';
  import ChapterLink from './ChapterLink.svelte';
  import { hostHere } from './editing.ts';
  import { cellsToAdd, cellsToRemove, extrasFor, fieldsOf, hasExtra, layoutOf, type Extra } from './extras.ts';
  import More from './More.svelte';
  import NameChoice from './NameChoice.svelte';
  import RowFields from './RowFields.svelte';

  interface Props {
    latest: Params;
    row: ListRow;
    /** Stand before its own. */
    menus?: Menus;
    /** Stands between what has been added and the menus. */
    children?: Snippet;
    onchange(cells: ListRow): void;
  }
  const { latest, row, menus, children, onchange }: Props = $props();

  const host = hostHere();
  let box: HTMLElement;
  const fields = $derived(fieldsOf(row));
  const added = $derived(extrasFor(row).filter((extra) => hasExtra(row, extra)));
  const callees = $derived(latest.calls.filter(({ from }) => from === (row.from ?? row.name)).map(({ to }) => to));
  const names = $derived({
    callee: callees,
    helper: latest.calls.some(({ to }) => to === row.name) ? [...callees, String(row.name)] : callees,
    source: latest.calls.filter(isEntryRow).map(({ from }) => from),
  });
  const change = (cells: Partial<ListRow>): void => onchange(cells as ListRow);
  const offered = (isDefence: boolean): Menus[string] =>
    extrasFor(row)
      .filter((extra) => extra.isDefence === isDefence && !added.includes(extra))
      .map((extra) => ({ ...extra, add: () => add(extra) }));

  async function add(extra: Extra): Promise<void> {
    const cells = cellsToAdd(latest, row, extra);
    if (!cells) return host.decline('Nothing can be added until the scenario runs.');
    onchange(cells);
    await tick();
    (box.querySelectorAll<HTMLElement>('.lab-card')[added.indexOf(extra)] ?? box).focus();
  }

  function remove(extra: Extra): void {
    onchange({ ...cellsToRemove(row, extra), ...marking(row, extra.cells, 'assumed') });
    box.focus({ preventScroll: true });
  }
</script>

<div tabindex="-1" bind:this={box}>
  {#each added as extra (extra.title)}
    {const layout = $derived(layoutOf(row, extra))}
    <div class="lab-card" role="group" aria-label={extra.title} tabindex="-1">
      <div class="lab-heading">
        <strong>{extra.title}</strong>
        <button type="button" class="lab-link" aria-label="Remove: {extra.title}" onclick={() => remove(extra)}>
          Remove
        </button>
      </div>
      <p class="hint">{extra.about} <ChapterLink to={extra.chapter} /></p>
      {#each layout.main as cell (cell)}
        {#if extra.naming?.[cell]}
          <NameChoice
            label={fields[cell]!.label}
            names={names[extra.naming[cell]]}
            none="None"
            value={row[cell] as string}
            onchange={(name) => change({ [cell]: name })}
          />
        {:else}
          <RowFields {fields} names={[cell]} {row} onchange={change} />
        {/if}
      {/each}
      {#if layout.folded.length > 0}<More {fields} names={layout.folded} {row} onchange={change} />{/if}
    </div>
  {/each}
  {@render children?.()}
  <AddMenus menus={{ ...menus, Defence: offered(true), Behaviour: offered(false) }} />
</div>
