<script lang="ts">
  // The drill from briefing to debrief. Its whole state is the widget's link, so a reload loses nothing.
  import { tick, untrack, type Snippet } from 'svelte';
  import { DRILL_MS, type IncidentName } from '#sims/scenarios/drill.ts';
  import { FigureState } from '#figure/state/figure-state.svelte.ts';
  import { openingOf } from '#run/openings.ts';
  import { followAddress, writeAddress } from '#figure/state/in-address.svelte.ts';
  import type { DrillParams } from '#widgets/drill/params.ts';
  import type { Drill } from '#widgets/drill/model.ts';
  import { INCIDENTS } from '#widgets/drill/words.ts';
  import Aftermath from './Aftermath.svelte';
  import Console from './Console.svelte';
  import Manual from './Manual.svelte';
  import Pager from './Pager.svelte';
  import Shifts from './Shifts.svelte';

  const { link, children }: { link: string; children: Snippet } = $props();

  const figure = new FigureState(untrack(() => openingOf(link)));
  followAddress(figure, writeAddress(figure));

  const params = $derived(figure.setting.params as DrillParams);
  const shown = $derived(figure.evaluation?.a.params as DrillParams | undefined);
  const drill = $derived(shown?.incident === params.incident ? (figure.evaluation!.a.result as Drill) : null);
  const pagedAtMs = $derived(drill?.shift.pagedAtMs ?? 0);
  const phase = $derived.by(() => {
    const { timeMs } = figure.setting;
    if (timeMs === null) return 'briefing';
    if (!drill) return 'loading';
    if (timeMs >= DRILL_MS) return 'over';
    return timeMs < pagedAtMs ? 'paged' : 'live';
  });

  let stage: HTMLElement;

  /** Each phase replaces the button that led to it, so the keyboard and the eye need a new place. */
  async function lead(): Promise<void> {
    await tick();
    stage.focus({ preventScroll: true });
    stage.scrollIntoView();
  }

  function begin(incident: IncidentName): void {
    // Each shift has its own place in the browser's history, so Back returns to the last debrief.
    history.pushState(null, '');
    figure.playhead.playing = false;
    figure.linkNotices = [];
    figure.update({ params: { incident, actions: [], debrief: false }, timeMs: 0, b: null });
    void lead();
  }

  function acknowledge(): void {
    figure.playhead.seek(pagedAtMs);
    figure.playhead.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    void lead();
  }

  // The reruns wait for the end, so that a decision costs one run and the answer is not on the page.
  $effect(() => {
    if (phase !== 'over' || params.debrief) return;
    figure.set({ debrief: true });
    void lead();
  });
</script>

{#snippet incidents()}
  <div class="button-row" role="group" aria-label="Take the pager">
    {#each Object.keys(INCIDENTS) as IncidentName[] as incident (incident)}
      <button
        type="button"
        class={['button', { primary: phase === 'briefing' }]}
        disabled={figure.status === 'static'}
        onclick={() => begin(incident)}
      >
        {INCIDENTS[incident]}
      </button>
    {/each}
  </div>
{/snippet}

<div class="stage" tabindex="-1" data-phase={phase} bind:this={stage}>
  <div role="status">
    {#each figure.linkNotices as notice, index (index)}<p class="notice">{notice}</p>{/each}
  </div>
  {#if figure.refusal}<p class="notice refusal" role="alert">{figure.refusal}</p>{/if}

  <div class="text" hidden={phase !== 'briefing'}>{@render children()}</div>
  {#if phase === 'briefing'}
    <h2>Take the pager</h2>
    <p>Each shift has a different cause. If this is your first, start with Tuesday.</p>
    {@render incidents()}
    <h2>What you can do</h2>
    <div class="text"><Manual /></div>
  {:else if !drill}
    <p class="muted">All is quiet…</p>
  {:else if phase === 'paged'}
    <Pager incident={params.incident} shift={drill.shift} {acknowledge} />
  {:else}
    <Console {figure} {drill} />
    {#if phase === 'over'}
      <Aftermath {figure} {drill} />
      <h2>Take another shift</h2>
      {@render incidents()}
    {/if}
  {/if}
  <Shifts {figure} isOver={phase === 'over'} onopen={lead} />
</div>

<style>
  .stage {
    min-height: 70vh;
    outline: none;
    scroll-margin-top: -0.75rem;
  }
  .text {
    max-width: var(--measure);
  }
  .button {
    min-height: 2.75rem;
  }
</style>
