<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '#sims/kernel/limits.ts';
  import { plural } from '#quantities/format.ts';
  import { quote } from '#contract/values.ts';
  import OpenJson from '#controls/OpenJson.svelte';
  import type { Listed } from './catalogue.ts';
  import Legend from './Legend.svelte';
  import { standingOf } from './standing.ts';
  import { isDone } from '#progress/entry.ts';
  import { importProgress, MAX_FILE_BYTES } from '#progress/file.ts';
  import ResultCode from '#progress/ResultCode.svelte';
  import { lifetimeWarning, store, type Progress } from '#progress/store.ts';

  const { catalogue }: { catalogue: Omit<Listed, 'marking'>[] } = $props();

  const MOST_NAMED = 5;
  const chapters = $derived([...Map.groupBy(catalogue, ({ chapter }) => chapter)]);
  const scopes = $derived([
    { label: 'The whole book' },
    ...chapters.map(([label, questions]) => ({ label, ids: questions.map(({ id }) => id) })),
  ]);

  let progress: Progress = $state.raw({ name: '', entries: new Map(), damaged: {}, newer: {} });
  let report = $state({ text: '', isRefusal: false });
  let isClearing = $state(false);
  /** Counts imports and clearings, which may change the name. */
  let epoch = $state(0);
  onMount(() => store.watch(() => (progress = store.read())));

  const damagedCount = $derived(Object.keys(progress.damaged).length);

  async function readFile(file: File): Promise<string> {
    if (file.size > MAX_FILE_BYTES)
      throw new Refusal('This file passes the limit of 1 MB, so it is not a progress file.');
    const { whole, damaged, lifetime } = importProgress(store, await file.text());
    const named = damaged.slice(0, MOST_NAMED).map(quote).join(', ') + (damaged.length > MOST_NAMED ? ', …' : '');
    const loss = damaged.length > 0 ? `These were damaged, and only what could be read was added: ${named}.` : '';
    return `Added ${plural(whole, 'question')} to your progress. ${loss} ${lifetimeWarning(lifetime)}`;
  }

  async function takeFile(file: File): Promise<void> {
    try {
      report = { text: await readFile(file), isRefusal: false };
      epoch++;
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : 'The browser could not read this file.';
      report = { text: `${cause} Your progress has not changed.`, isRefusal: true };
    }
  }

  function clear(): void {
    store.clear();
    isClearing = false;
    report = { text: 'Your progress has been cleared.', isRefusal: false };
    epoch++;
  }
</script>

{#if damagedCount > 0}
  <p class="notice">
    Damage was found in {plural(damagedCount, 'stored record')}. All that could be read is shown here, and an export
    includes the damaged text.
  </p>
{/if}
{#if Object.keys(progress.newer).length > 0}
  <p class="notice">
    A newer edition of the book has also kept progress in this browser. This edition cannot show it, and never changes
    or clears it.
  </p>
{/if}

<h2>Send it to your teacher</h2>
{#key epoch}<ResultCode {scopes} />{/key}

<h2>Question by question</h2>
{#each chapters as [title, questions] (title)}
  {const done = $derived(questions.filter(({ id, role }) => isDone(progress.entries.get(id), role)).length)}
  <div class="chapter">
    <h3>{title}</h3>
    <span class="muted">{done} of {questions.length} done</span>
    <ul class="plain-list">
      {#each questions as { id, label, href, prompt } (id)}
        {const entry = $derived(progress.entries.get(id))}
        {const standing = $derived(standingOf(entry?.first && { ...entry, right: entry.first.right }))}
        <li>
          <a {href} class={standing.tone} title="{label}: {prompt}" aria-label="{label}: {standing.words}">
            {standing.sign}
          </a>
        </li>
      {/each}
    </ul>
  </div>
{/each}
<Legend />

<h2>Move it or clear it</h2>
<p>Importing adds an exported file to what is here, and keeps the earlier first answer to each question.</p>
<div class="button-row">
  <OpenJson label="Import progress" name="Progress file" onfile={takeFile} />
  <button type="button" class="button" onclick={() => (isClearing = !isClearing)}>
    {isClearing ? 'Keep my progress' : 'Clear my progress'}
  </button>
  {#if isClearing}<button type="button" class="button primary" onclick={clear}>Clear it for good</button>{/if}
</div>
<div role="status">
  {#if report.text}<p class={['notice', { refusal: report.isRefusal }]}>{report.text}</p>{/if}
</div>

<style>
  .chapter {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem 1rem;
    align-items: baseline;
    padding: 0.7rem 0;
    border-top: 1px solid var(--rule);
    font: 0.8125rem/1.4 var(--sans);
  }
  h3 {
    margin: 0;
    font: 600 1.05rem/1.3 var(--serif);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.3rem;
    margin: 0;
  }
  li > a {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2rem;
    border: 1px solid;
    border-radius: 7px;
    background: var(--card);
    font-weight: 600;
    text-decoration: none;
  }
  li > a.muted {
    border-color: var(--rule);
  }
</style>
