<script lang="ts">
  import type { Listing } from '#contract/widget.ts';
  import Choice from './Choice.svelte';
  import CopyButton from './CopyButton.svelte';
  import { download } from './download.ts';
  import Scroller from './Scroller.svelte';

  interface Props {
    listings: Listing[];
    /** Said in place of the code, while that is not of the settings. */
    withheld?: string | null;
    /** Resolves, once `listings` is up to date, to whether it may be taken. */
    confirm?(): Promise<boolean>;
  }
  const { listings, withheld, confirm = async () => true }: Props = $props();

  let chosen = $state('');
  const listing = $derived(listings.find(({ title }) => title === chosen) ?? listings[0]);
  const options = $derived(Object.fromEntries(listings.map(({ title }) => [title, title])));

  async function save(): Promise<void> {
    if ((await confirm()) && listing?.filename) download(listing.filename, listing.code);
  }
</script>

{#if listing}
  <div class={['listings', { withheld }]} data-pagefind-ignore>
    <div class="listings-bar">
      {#if listings.length > 1}
        <Choice label="Show" {options} value={listing.title} onchange={(title) => (chosen = title)} />
      {:else}
        <strong>{listing.title}</strong>
      {/if}
      <span class="button-row">
        <CopyButton text={async () => ((await confirm()) ? (listing?.code ?? null) : null)} />
        {#if listing.filename}
          <button type="button" class="button" onclick={save}> Download </button>
        {/if}
      </span>
    </div>
    <div role="status">
      {#if withheld}<p class="notice refusal">{withheld}</p>{/if}
    </div>
    <Scroller label={listing.title}>
      <pre style:white-space={listing.filename?.endsWith('.md') ? 'pre-wrap' : null}><code>{listing.code}</code></pre>
    </Scroller>
    {#if listing.note}<p class="hint">{listing.note}</p>{/if}
  </div>
{/if}
