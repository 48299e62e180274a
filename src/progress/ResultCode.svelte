<script lang="ts">
  import { onMount } from 'svelte';
  import { plural } from '#quantities/format.ts';
  import Choice from '#controls/Choice.svelte';
  import CopyButton from '#controls/CopyButton.svelte';
  import { download } from '#controls/download.ts';
  import { MAX_NAME_LETTERS, tidyName, writeCode } from './result-code.ts';
  import type { Entries } from './entry.ts';
  import { writeProgressFile } from './file.ts';
  import { store } from './store.ts';

  /** What a code may cover. A scope with no ids is the whole book. */
  const { scopes }: { scopes: { label: string; ids?: string[] }[] } = $props();

  const id = $props.id();
  let entries: Entries = $state.raw(new Map());
  let name = $state('');
  let chosen = $state('0');

  onMount(() => {
    name ||= store.read().name;
    return store.watch(() => (entries = store.read().entries));
  });

  const { ids } = $derived(scopes[Number(chosen)]!);
  const count = $derived([...(ids ?? entries.keys())].filter((question) => entries.get(question)?.first).length);
  const code = $derived(tidyName(name) ? writeCode(name, entries, ids) : null);

  const save = (): void => download('past-the-knee-progress.json', writeProgressFile(store.read()), 'application/json');
</script>

<div class="controls">
  <div class="control field wordy">
    <label for={id}>Your name</label>
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="name"
      maxlength={MAX_NAME_LETTERS}
      bind:value={() => name, (typed) => store.rename((name = typed))}
    />
  </div>
  <div class="control">
    <Choice
      label="Answers from"
      options={Object.fromEntries(scopes.map(({ label }, index) => [index, label]))}
      value={chosen}
      compact
      onchange={(scope) => (chosen = scope)}
    />
  </div>
</div>
{#if code}
  <textarea
    readonly
    rows="3"
    aria-label="Your result code"
    value={code}
    onfocus={(event) => event.currentTarget.select()}></textarea>
{/if}
<p class="hint" role="status">
  {#if count === 0}
    There are no answers to send yet.
  {:else if code}
    It holds your name, {plural(count, 'first answer')}, and whether you used help or got there later.
  {:else}
    Type your name to get your code.
  {/if}
</p>
<div class="button-row">
  {#if code}<CopyButton primary label="Copy my result code" text={() => code} />{/if}
  <button type="button" class="button" onclick={save}>Export my progress</button>
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    margin-top: 0.75rem;
    font-family: var(--mono);
    word-break: break-all;
    resize: vertical;
  }
  .hint {
    margin: 0.5rem 0 0.75rem;
  }
</style>
