<script lang="ts">
  // The slide's address, for the phones in the room.
  import { encode } from 'uqr';
  import CopyButton from '#controls/CopyButton.svelte';
  import { isLoopback } from './short-address.ts';

  const { address, short, onclose }: { address: string; short: string; onclose(): void } = $props();

  /** A denser code cannot be scanned across a room. */
  const MOST_CODE_CHARS = 1200;
  const MOST_SHOWN_CHARS = 220;

  const coded = $derived([address, short].find((text) => text.length <= MOST_CODE_CHARS));
  const code = $derived(coded && encode(coded, { border: 4 }));
  const squares = (rows: boolean[][]): string =>
    rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x},${y}h1v1h-1z` : ''))).join('');
</script>

<dialog aria-label="This slide on your own device" {onclose} {@attach (dialog) => dialog.showModal()}>
  {#if code}
    <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code for {coded}" shape-rendering="crispEdges">
      <rect width={code.size} height={code.size} fill="#fff" /><path d={squares(code.data)} />
    </svg>
  {/if}
  <div>
    {#if short.length <= MOST_SHOWN_CHARS}
      <p class="address">{short.replace(/^https?:\/\//, '')}</p>
    {:else}
      <p>These settings are too long to type{code ? '' : ' or scan'}. Copy the link into the class’s chat.</p>
    {/if}
    {#if isLoopback(location.hostname)}
      <p class="notice refusal" role="alert">
        Phones cannot reach this address: {location.hostname} means this computer only. Start the book with
        <code>--host</code>, and present from the network address that it prints.
      </p>
    {/if}
    <div class="button-row">
      <button type="button" class="button primary" onclick={(event) => event.currentTarget.closest('dialog')!.close()}>
        Close
      </button>
      <CopyButton label="Copy link" text={() => address} />
    </div>
  </div>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-wrap: wrap;
    gap: 3vmin;
    align-items: center;
    width: 92vw;
    max-width: none;
    padding: 3vmin;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--card);
    color: var(--ink);
    font: max(1rem, 3.2vmin) / 1.35 var(--sans);
  }
  dialog::backdrop {
    background: #000a;
  }
  svg {
    width: min(100%, 78vh);
  }
  dialog > div {
    flex: 1 1 14rem;
    min-width: 0;
  }
  .address {
    font-size: 1.6em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .notice {
    margin-bottom: 1em;
    font-size: 0.85em;
  }
</style>
