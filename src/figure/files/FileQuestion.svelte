<script lang="ts">
  // Asks about a file that can be read in more than one way. The likeliest answer is picked, and one press gives it.
  import type { FileQuestion } from '#importers/file-reading.ts';
  import type { Params, Values } from '#contract/params.ts';
  import Choice from '#controls/Choice.svelte';
  import { keysFor, withUse } from './column-uses.ts';
  import ColumnOutline from './ColumnOutline.svelte';

  interface Props {
    question: FileQuestion;
    params: Params;
    onanswer(changes: Partial<Values>): void;
  }
  const { question, params, onanswer }: Props = $props();

  const id = $props.id();
  const { doubts, likeliest, options, rows, uses } = $derived(question);
  // Only two or three columns fit on a phone.
  const usedFirst = $derived(question.columns.toSorted((a, b) => Number(!a.use) - Number(!b.use)));
  let edited: FileQuestion['columns'] | null = $state.raw(null);
  let changes: FileQuestion['likeliest'] = $state({});
  const columns = $derived(edited ?? usedFirst);
  const hasUses = $derived(Object.keys(uses).length > 0);
  const answer = $derived({ ...likeliest, ...changes, ...(edited ? keysFor(edited, uses) : {}) });
  const menus = $derived(
    Object.keys(likeliest).flatMap((name) => {
      const param = params[name]!;
      const all = param.kind === 'choice' ? Object.entries(param.options).filter(([value]) => value !== 'auto') : null;
      const offered = options[name] ?? all;
      return offered && !(name in uses) ? { name, label: param.label, offered } : [];
    }),
  );
  const picks = $derived(
    Object.entries(uses).flatMap(([use, label]) => {
      const names = columns.filter((column) => column.use === use).map(({ name }) => name);
      return names.length > 0 ? { label, names: names.slice(0, 3).join(' + ') + (names.length > 3 ? ' + …' : '') } : [];
    }),
  );

  /** A file is dropped on the picture, which may be a screen above. A figure out of view is left alone. */
  function bringIntoView(form: HTMLFormElement): void {
    const { top, bottom } = form.closest('figure')!.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    form.querySelector<HTMLElement>('[type=submit]')!.focus({ preventScroll: true });
    requestAnimationFrame(() => form.scrollIntoView({ block: form.offsetHeight > innerHeight ? 'start' : 'nearest' }));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onanswer(answer);
  }
</script>

<form aria-labelledby="{id}-title" onsubmit={submit} {@attach bringIntoView}>
  <p class="title" id="{id}-title">This file can be read in more than one way</p>
  <p id="{id}-doubts">{doubts.join(' ')}</p>
  {#if columns.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
    <div class="rows" role="region" aria-label="The first rows of the file" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">{rows.heading}</th>
            {#each columns as { name, use, outline }, at (at)}
              <th scope="col" data-use={use}>
                <span title={name}>
                  {#each name.split(/(?<=[._,({])/) as part, index (index)}{part}<wbr />{/each}
                </span>
                <ColumnOutline values={outline} />
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows.names as rowName, row (row)}
            <tr>
              <th scope="row">{rowName}</th>
              {#each columns as { firstCells }, at (at)}<td>{firstCells[row]}</td>{/each}
            </tr>
          {/each}
          {#if hasUses}
            <tr>
              <th scope="row">Is</th>
              {#each columns as { name, use }, at (at)}
                <td>
                  <select
                    aria-label="{name} is"
                    value={use}
                    onchange={({ currentTarget }) => (edited = withUse(columns, uses, at, currentTarget.value))}
                  >
                    {#each Object.entries({ ...uses, '': 'Not used' }) as [value, label] (value)}
                      <option {value}>{label}</option>
                    {/each}
                  </select>
                </td>
              {/each}
            </tr>
          {/if}
        </tbody>
      </table>
    </div>
  {/if}
  <p id="{id}-picks">
    {#each picks as { label, names } (label)}<span class="pick">{label}: <b>{names}</b></span>{/each}
  </p>
  <div class="answer">
    {#each menus as { name, label, offered } (name)}
      <Choice
        compact
        {label}
        options={Object.fromEntries(offered.map(([, words], at) => [at, words]))}
        value={String(offered.findIndex(([value]) => value === answer[name]))}
        onchange={(at) => (changes[name] = offered[Number(at)]![0])}
      />
    {/each}
    <button type="submit" class="button primary" aria-describedby="{id}-doubts {id}-picks">Read it this way</button>
  </div>
</form>

<style>
  form {
    margin-top: 0.6rem;
    padding: 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 8px;
    scroll-margin-block: 0.75rem;
  }
  p {
    margin: 0 0 0.5rem;
  }
  .title {
    margin-bottom: 0.2rem;
    font-weight: 600;
  }
  .rows {
    margin-bottom: 0.5rem;
    overflow-x: auto;
  }
  table {
    width: auto;
    margin: 0;
    font-size: 0.8125rem;
  }
  th,
  td {
    padding: 0.15rem 0.4rem;
    border: 0;
    white-space: nowrap;
  }
  tbody th {
    color: var(--muted);
  }
  thead th {
    border-bottom: 1px solid var(--rule);
    color: var(--muted);
    vertical-align: bottom;
  }
  thead span {
    display: -webkit-box;
    width: max-content;
    min-width: 100%;
    max-width: 8rem;
    margin-bottom: 0.2rem;
    overflow: hidden;
    color: var(--ink);
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  [data-use=''] {
    color: var(--edge);
  }
  [data-use='requests'],
  [data-use='column'] {
    color: var(--waiting);
  }
  [data-use='good'] {
    color: var(--served);
  }
  [data-use='errors'] {
    color: var(--failed);
  }
  select {
    width: 100%;
    min-width: 6.25rem;
    padding-inline: 0.25rem;
  }
  .pick {
    display: block;
  }
  b {
    font-weight: 600;
  }
  .answer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: end;
  }
</style>
