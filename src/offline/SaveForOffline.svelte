<script lang="ts">
  import { onMount } from 'svelte';
  import { SavedBook } from './saved-book.svelte.ts';

  const book = new SavedBook();
  onMount(() => book.watch());

  const isSaved = $derived(book.stage === 'saved');
  const isBusy = $derived(book.stage === 'saving' || book.update === 'arriving');
  const standing = $derived(
    {
      checking: 'Saving needs JavaScript.',
      impossible: 'The book cannot be saved here.',
      unsaved: 'The book is not saved on this device.',
      saving: 'Saving the book. Keep this page open.',
      saved: `The whole book is saved on this device (${Math.ceil(book.bytes / 1e6)} MB).`,
    }[book.stage],
  );
</script>

<div class="saver" data-stage={book.stage} data-pagefind-ignore>
  <div role="status">
    <p class="standing">{standing}</p>
    {#if book.update === 'arriving'}
      <p>A newer version is arriving.</p>
    {:else if book.update === 'ready'}
      <p>A newer version is ready. It takes over once every tab of the book has been closed.</p>
    {/if}
    {#if book.remark}<p>{book.remark}</p>{/if}
  </div>
  {#if isBusy}
    <p class="meter">
      <progress aria-label="Saved so far" value={book.fraction}></progress>
      {Math.floor(book.fraction * 100)}%
    </p>
  {/if}
  {#if book.problem}
    <p class="notice refusal" role="alert">
      {isSaved ? 'The saved copy still works, but it was not updated.' : ''}
      {book.problem}
    </p>
  {/if}
  {#if book.stage !== 'impossible'}
    <div class="button-row">
      <button
        type="button"
        class={['button', { primary: !isSaved || book.update === 'ready' }]}
        disabled={book.stage === 'checking'}
        aria-disabled={isBusy}
        onclick={() => isBusy || (book.update === 'ready' ? book.useUpdate() : book.save())}
      >
        {book.update === 'ready' ? 'Use the newer version' : isSaved ? 'Check for an update' : 'Save for offline'}
      </button>
      {#if isSaved && !isBusy}
        <button type="button" class="button" onclick={() => book.remove()}>Remove the saved copy</button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .saver {
    max-width: var(--measure);
    margin: 1.25rem 0;
    padding: 1rem 1.25rem;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--card);
    font: 0.9375rem/1.45 var(--sans);
  }
  .saver p {
    margin: 0 0 0.75rem;
  }
  .standing {
    font-weight: 600;
  }
  .meter {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }
  progress {
    flex: 1;
    accent-color: var(--ink);
  }
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.5;
  }
</style>
