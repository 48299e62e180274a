<script lang="ts">
  // Beside the picture, or in a sheet below it.
  import { tick, untrack } from 'svelte';
  import { stepsOfKey } from '#charts/drag.ts';
  import RunChoice from '#figure/RunChoice.svelte';
  import { withoutPlayhead } from '#lab/scenario/keys.ts';
  import { shorterRunOf } from '#lab/scenario/scale-down.ts';
  import { TABS, type Bench } from './bench.svelte.ts';
  import { Intake } from './evidence/intake.svelte.ts';
  import DropAnywhere from './evidence/DropAnywhere.svelte';
  import FitOffer from './evidence/FitOffer.svelte';
  import EvidenceTab from './tabs/EvidenceTab.svelte';
  import FixesTab from './tabs/FixesTab.svelte';
  import RunTab from './tabs/RunTab.svelte';
  import ScenarioTab from './tabs/ScenarioTab.svelte';
  import ShareTab from './tabs/ShareTab.svelte';

  /** `onfield` is called as the reader comes to a control. */
  const { bench, onfield }: { bench: Bench; onfield(): void } = $props();

  const { figure } = $derived(bench);
  const intake = new Intake(untrack(() => bench));
  const shorter = $derived(figure.refusal ? shorterRunOf(withoutPlayhead(figure.link), figure.refusal) : null);
  let share: ShareTab | undefined = $state();

  // Only the reader can answer these, and that is where.
  $effect(() => {
    if (figure.question || figure.missing.length > 0) bench.tab = 'Evidence';
  });

  export async function copyForPostmortem(): Promise<void> {
    if (!bench.canLeave()) return;
    bench.show('Share');
    await tick();
    await Promise.all([bench.focusHeading(), share!.copyForPostmortem()]);
  }

  function stepByKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const steps = Math.sign(stepsOfKey(event.key));
    if (!steps || !bench.canLeave()) return;
    event.preventDefault();
    const at = (TABS.indexOf(bench.tab) + steps + TABS.length) % TABS.length;
    bench.show(TABS[at]!);
    (event.currentTarget.parentElement!.children[at] as HTMLElement).focus();
  }
</script>

<DropAnywhere ontake={(files) => intake.take(files)} />
<section class="inspector lab no-print" aria-label="Inspector" hidden={bench.isReading} data-pagefind-ignore>
  <div class="tabs">
    <div role="tablist" aria-label="Inspector">
      {#each TABS as tab (tab)}
        <button
          type="button"
          role="tab"
          id="tab-{tab}"
          aria-selected={tab === bench.tab}
          aria-controls="tab-panel"
          tabindex={tab === bench.tab ? 0 : -1}
          onclick={() => bench.canLeave() && (tab === 'Scenario' ? bench.select(null) : bench.show(tab))}
          onkeydown={stepByKey}
        >
          {tab}
        </button>
      {/each}
    </div>
    <button
      type="button"
      class="lower"
      aria-label="Show the editor"
      aria-expanded={!bench.isLowered}
      onclick={() => (bench.isLowered = !bench.isLowered)}
    >
      <svg viewBox="0 0 16 16"><path d="m3 6 5 5 5-5" /></svg>
    </button>
  </div>
  {#if figure.setting.b && ['Scenario', 'Fixes'].includes(bench.tab)}
    <div class="which-run">
      <RunChoice {figure} label="You are editing" />
    </div>
  {/if}
  {#if bench.problem}<p class="notice refusal" role="alert">{bench.problem}</p>{/if}
  {#if intake.busy}
    <div class="busy">
      <span role="status">{intake.busy.words}…</span>
      {#if intake.busy.fraction === null}
        <progress aria-label={intake.busy.words}></progress>
      {:else}
        <progress aria-label={intake.busy.words} value={intake.busy.fraction}></progress>
      {/if}
      <button type="button" class="lab-link" onclick={() => intake.cancel()}>Cancel</button>
    </div>
  {:else if intake.problem && bench.tab === 'Evidence'}
    {const { message, offer } = $derived(intake.problem)}
    <p class="notice refusal" role="alert">{message}</p>
    {#if offer}<button type="button" class="button" onclick={offer.take}>{offer.label}</button>{/if}
  {/if}
  {#if shorter}
    <button type="button" class="button primary" onclick={() => figure.open(shorter.keys)}>
      Run the first {shorter.words}
    </button>
  {/if}
  <div class="sheet" bind:this={bench.inspector} onfocusin={onfield}>
    <div role="tabpanel" id="tab-panel" aria-labelledby="tab-{bench.tab}">
      {#if bench.tab === 'Scenario'}
        <ScenarioTab {bench} />
      {:else if bench.tab === 'Evidence'}
        <EvidenceTab {bench} {intake} />
      {:else if bench.tab === 'Fixes'}
        <FixesTab {bench} />
      {:else if bench.tab === 'Run'}
        <RunTab {bench} />
      {:else}
        <ShareTab {bench} bind:this={share} />
      {/if}
    </div>
  </div>
  <FitOffer {bench} {intake} />
</section>
