<script lang="ts">
  // Names the reader's files, says how they were read, and lets the reader say otherwise, refused or not.
  import type { FileReading } from '#importers/file-reading.ts';
  import type { Values } from '#contract/params.ts';
  import Choice from '#controls/Choice.svelte';
  import Control from '#controls/Control.svelte';
  import { keysFor, withUse } from './column-uses.ts';
  import type { FigureState } from '../state/figure-state.svelte.ts';
  import FileQuestion from './FileQuestion.svelte';
  import { readingParams } from '#link/own-data.ts';
  import { readingIn } from '#run/report.ts';
  import { takeFiles } from './take-files.ts';

  const { figure }: { figure: FigureState } = $props();

  const files = $derived(figure.upload?.files ?? []);
  const names = $derived(figure.upload ? files.map(({ name }) => name) : figure.setting.fileNames);
  const params = $derived(Object.entries(readingParams(figure.card)));
  const isRefused = $derived(figure.refusal !== null);
  let readUpload: FigureState['upload'] | undefined = $state.raw();
  // The last good evaluation stays through a refusal and a slow read, and may be of other files.
  const isCurrent = $derived(!isRefused && readUpload === figure.upload);
  const reading = $derived(isCurrent ? readingIn(figure.evaluation?.a.result) : null);
  let askedUpload: FigureState['upload'] | undefined = $state.raw();
  const question = $derived(askedUpload === figure.upload ? figure.question : null);
  let section: HTMLElement;
  let isAnswered = $state(false);
  let isOpen = $state(false);
  let secondPicker: HTMLInputElement | undefined = $state();

  $effect(() => {
    if (isRefused) isOpen = !figure.question;
    if (figure.status === 'refused') askedUpload = figure.upload;
    if (figure.status === 'ready') readUpload = figure.upload;
  });

  // Both runs of a comparison read the file the same way.
  const choose = (changes: Partial<Values>): void => figure.set(changes, 'a');

  function useColumn({ columns, uses }: FileReading, changed: number, use: string): void {
    choose(keysFor(withUse(columns, uses, changed, use), uses));
  }

  function answer(changes: Partial<Values>): void {
    choose(changes);
    isAnswered = true;
    // The question is about to go.
    section.focus({ preventScroll: true });
  }

  // The verdict appears above, and the frame keeps the page still while it does.
  $effect(() => {
    if (!isAnswered || figure.status !== 'ready') return;
    isAnswered = false;
    requestAnimationFrame(() => section.closest('figure')?.scrollIntoView({ block: 'start' }));
  });
</script>

<section aria-label="How your data was read" tabindex="-1" bind:this={section}>
  <div class="button-row">
    <strong>{names.join(' and ') || 'Data from the link'}</strong>
    {#if files.length > 0 && files.length < figure.card.files!.maxFiles}
      <button type="button" class="button" onclick={() => secondPicker!.click()}>Add a second file</button>
      <input
        type="file"
        hidden
        bind:this={secondPicker}
        onchange={({ currentTarget }) => takeFiles(figure, [...files, ...currentTarget.files!])}
      />
    {/if}
    <button type="button" class="button" onclick={() => takeFiles(figure, [])}>Remove the file</button>
  </div>
  {#if reading}
    <dl>
      {#each reading.facts as [label, text] (label)}<dt>{label}</dt>
        <dd>{text}</dd>{/each}
    </dl>
  {:else if question}
    {#key `${figure.upload?.key} ${question.doubts}`}
      <FileQuestion {question} params={figure.card.params} onanswer={answer} />
    {/key}
  {/if}
  {#if params.length > 0}
    <details bind:open={isOpen}>
      <summary>Change how it is read</summary>
      {#if reading && reading.columns.length > 1}
        <div class="controls all">
          {#each reading.columns as { name, use }, at (at)}
            <Choice
              compact
              label="#{at + 1} {name}"
              options={{ ...reading.uses, '': 'Not used' }}
              value={use}
              onchange={(chosen) => useColumn(reading, at, chosen)}
            />
          {/each}
        </div>
      {/if}
      {#key figure.upload}
        <div class="controls all">
          {#each params as [name, param] (name)}
            <Control
              {name}
              {param}
              value={figure.setting.params[name]!}
              compact
              withHint
              onchange={(value) => choose({ [name]: value })}
            />
          {/each}
        </div>
      {/key}
    </details>
  {/if}
</section>

<style>
  section {
    margin-top: 0.75rem;
    font: 0.875rem/1.4 var(--sans);
    overflow-wrap: anywhere;
    outline: none;
  }
  strong {
    margin-right: auto;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 0.15rem 0.9rem;
    margin: 0.6rem 0 0;
  }
  dt {
    color: var(--muted);
  }
  summary {
    padding-block: 0.5rem;
  }
  .controls {
    padding-block: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
