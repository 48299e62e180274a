<script lang="ts">
  // A widget's own page: every control, a comparison, and the ways to share it.
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Listing } from '#contract/widget.ts';
  import RunChoice from './RunChoice.svelte';
  import Control from '#controls/Control.svelte';
  // Loaded with the page, so that a shared comparison arrives in one piece.
  import './frame/Comparison.svelte';
  import AllControls from './frame/AllControls.svelte';
  import Awaited from './Awaited.svelte';
  import { keepEarlyInput } from './state/early-input.ts';
  import { ExhibitState } from './state/exhibit-state.ts';
  import { openingOf } from '#run/openings.ts';
  import FigureListings from './FigureListings.svelte';
  import Frame from './frame/Frame.svelte';
  import { followAddress, wasSent, writeAddress } from './state/in-address.svelte.ts';
  import LabButton from './frame/LabButton.svelte';
  import PinnedPicture from './frame/PinnedPicture.svelte';
  import PresetChoice from './PresetChoice.svelte';
  import { SEED } from '#link/setting.ts';
  import ShareTools from './export/ShareTools.svelte';

  interface Props {
    link: string;
    listings: Listing[];
    /** Where the book explains this figure. */
    home: { href: string; words: string };
    still?: Snippet;
    stillPanel?: Snippet;
  }
  const { link, listings, home, still, stillPanel }: Props = $props();

  const figure = new ExhibitState(untrack(() => openingOf(link)));
  const { card } = figure;
  const { title, note } = $derived(figure.setting);
  /** Someone sent this to be read, so the controls start folded. */
  let folded = $state(false);
  const keepAddress = writeAddress(figure);
  followAddress(figure, () => {
    keepAddress();
    folded = wasSent(figure);
  });

  keepEarlyInput('figure');

  // The title is the link's from now on, so it need not wait for the result.
  let hasStarted = $state(false);
  onMount(() => (hasStarted = true));

  let sharing: HTMLElement;
  function goToSharing(): void {
    sharing.focus({ preventScroll: true });
    sharing.scrollIntoView({ block: 'center' });
  }

  function toggleComparison(): void {
    folded = false;
    figure.compare(figure.setting.b ? null : {});
  }
</script>

<header style:visibility={hasStarted ? 'visible' : null}>
  <p class="eyebrow">{title ? `Title from the person who shared this · ${card.title}` : 'Figure'}</p>
  <h1 dir="auto">{title || card.title}</h1>
  {#if note}
    <p class="note"><span class="hint">Note from the person who shared this</span><span dir="auto">{note}</span></p>
  {:else}
    <p class="note muted">{card.summary}</p>
  {/if}
</header>

<Awaited {figure} />
<Frame
  {figure}
  caption="A model, not a measurement{card.random ? ` · seed ${figure.setting.seed}` : ''}"
  {still}
  {stillPanel}
  withPanel={!folded}
  withFiles={!folded || figure.setting.data === null}
>
  {#snippet pin(picture)}
    {#if !folded}<PinnedPicture {figure} {picture} />{/if}
  {/snippet}
  {#snippet beforePanel()}
    <div class="button-row tools no-print">
      {#if folded}
        <button type="button" class="button" onclick={() => (folded = false)}>Change the numbers</button>
      {:else}
        <PresetChoice {figure} />
      {/if}
      <button type="button" class="button" onclick={toggleComparison}>
        {figure.setting.b ? 'Stop comparing' : 'Compare with a change'}
      </button>
      <LabButton {figure} />
      {#if !folded}<button type="button" class="button" onclick={goToSharing}>Share</button>{/if}
    </div>
    {#if figure.setting.b && !folded}
      <div class="tools no-print">
        <RunChoice {figure} label="The controls change" />
      </div>
    {/if}
  {/snippet}
  {#snippet controls()}
    {#if !folded}
      <AllControls
        {card}
        setting={figure.setting}
        values={figure.latest}
        onchange={(name, value) => figure.set({ [name]: value })}
      />
      {#if card.random}
        <div class="controls all tools">
          <Control
            name="seed"
            param={SEED}
            value={figure.setting.seed}
            onchange={(seed) => figure.update({ seed: seed as number })}
          />
        </div>
      {/if}
    {/if}
  {/snippet}
  {#snippet lastAction()}{/snippet}
</Frame>

<div bind:this={sharing} tabindex="-1"><ShareTools {figure} /></div>
<FigureListings {figure} built={listings} />
<p class="home">New to this? <a href={home.href}>{home.words}</a></p>

<style>
  .eyebrow {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: clamp(1.75rem, 1.3rem + 2.2vw, 2.75rem);
    overflow-wrap: anywhere;
  }
  .note {
    max-width: var(--measure);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .note > span {
    display: block;
  }
  .tools {
    margin-top: 0.9rem;
  }
  .home {
    margin-top: 1.5rem;
  }
</style>
