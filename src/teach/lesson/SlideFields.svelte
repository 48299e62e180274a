<script lang="ts">
  import { wordsIn, type Field, type LessonEditor, type Row } from './editor.svelte.ts';
  import Words from './Words.svelte';

  const { editor, row }: { editor: LessonEditor; row: Row } = $props();

  const PAGES: Record<string, string> = {
    '/drill/': 'The on-call drill',
    '/progress/': 'Hand in a result code',
    '/w/lab/': 'The lab',
    '/w/backtest/': 'The backtest',
    '/offline/': 'Save for offline',
  };
  const { item } = $derived(row);
  const address = $derived(item.kind === 'text' && item.showsAddress ? (item.path ?? '/') : '');
</script>

{#snippet field(name: Field, label: string, isLong = false)}
  <Words {label} {isLong} value={wordsIn(item, name)} onchange={(words) => editor.reword(row, name, words)} />
{/snippet}

{#if 'title' in item}{@render field('title', 'Heading')}{/if}
{#if item.kind === 'text'}
  {@render field('eyebrow', 'Small line at the top, such as the time')}
  {@render field('text', 'Text, one point a line', true)}
  <label class="labelled">
    Address for the class to open
    <select
      value={address}
      onchange={({ currentTarget: { value } }) =>
        editor.amend(row, { path: value || undefined, showsAddress: value !== '' })}
    >
      {#each new Set(['', ...Object.keys(PAGES), address]) as path (path)}
        <option value={path}>{path ? (PAGES[path] ?? path) : 'None'}</option>
      {/each}
    </select>
  </label>
{/if}
{@render field('notes', 'Notes, for the second window', true)}
