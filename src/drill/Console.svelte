<script lang="ts">
  // The clock, the dashboards and the runbook, sized to share one screen. Time only goes forwards.
  import { SECOND_MS } from '#sims/math/time.ts';
  import { DRILL_MS, rolloutsOf } from '#sims/scenarios/drill.ts';
  import { formatCount } from '#quantities/format.ts';
  import { onEveryFrame } from '#figure/frame/clock.ts';
  import type { FigureState } from '#figure/state/figure-state.svelte.ts';
  import type { DrillParams } from '#widgets/drill/params.ts';
  import type { Drill } from '#widgets/drill/model.ts';
  import { lately, secondsBy } from '#widgets/drill/past.ts';
  import { SPEED, STEP_MS } from '#widgets/drill/rules.ts';
  import Runbook from '#widgets/drill/Runbook.svelte';
  import View from '#widgets/drill/View.svelte';
  import { clock, INCIDENTS } from '#widgets/drill/words.ts';
  import Manual from './Manual.svelte';

  const { figure, drill }: { figure: FigureState; drill: Drill } = $props();

  const SPOKEN_EVERY_S = 30;
  let width = $state(0);
  const { incident, actions } = $derived(figure.setting.params as DrillParams);
  const { timeMs, readoutMs } = $derived(figure.playhead);
  const isOver = $derived(readoutMs >= DRILL_MS);

  // A decision leaves the past as it was, so it can be drawn before its run comes back.
  const result = $derived({ ...drill, shift: { ...drill.shift, rollouts: rolloutsOf(actions) } });

  const spoken = $derived.by(() => {
    const now = secondsBy(readoutMs);
    const seconds = figure.playhead.playing ? now - (now % SPOKEN_EVERY_S) : now;
    const read = (series: number[]): string => formatCount(lately(series, seconds));
    const { served, failed, refused, late, retries, queued, inInventory, inOrders } = drill.shift;
    return `At ${clock(seconds * SECOND_MS)}, each second: ${read(served)} served in time, ${read(failed)} failed, ${read(refused)} refused, ${read(late)} too late, ${read(retries)} retries. ${read(queued)} queued, ${read(inInventory)} in inventory, ${read(inOrders)} in the database.`;
  });

  $effect(() => {
    if (figure.playhead.playing && !isOver)
      return onEveryFrame((elapsedMs) => figure.playhead.advance(elapsedMs, SPEED));
  });
</script>

<figure
  class={['figure', { live: !isOver }]}
  data-widget="drill"
  data-state={figure.status}
  data-fingerprint={figure.status === 'ready' ? figure.evaluation?.fingerprint : undefined}
  data-time={readoutMs}
>
  {#if isOver}
    <div class="finding">
      <p aria-live="polite">{drill.debrief ? figure.evaluation!.a.finding : 'Working out what each decision cost…'}</p>
    </div>
  {:else}
    <div class="button-row">
      <p class="time">
        <b role="timer">{clock(readoutMs)}</b>
        <span class="muted">of {clock(DRILL_MS)} · {INCIDENTS[incident]}</span>
      </p>
      <button
        type="button"
        class="button primary play"
        onclick={() => (figure.playhead.playing = !figure.playhead.playing)}
      >
        {figure.playhead.playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" class="button" onclick={() => figure.playhead.seek(timeMs + STEP_MS)}>
        Wait {STEP_MS / SECOND_MS} s
      </button>
      <button type="button" class="button" onclick={() => figure.playhead.seek(DRILL_MS)}>Finish</button>
    </div>
    <p class="visually-hidden" role="status">{spoken}</p>
  {/if}
  <div class="desk">
    <div class="picture" bind:clientWidth={width}>
      {#if width > 0}<View {result} {readoutMs} {width} />{/if}
    </div>
    {#if !isOver}<Runbook decisions={actions} {timeMs} onchange={(next) => figure.set({ actions: next })} />{/if}
  </div>
</figure>
{#if !isOver}
  <details>
    <summary>What each action does</summary>
    <Manual />
  </details>
{/if}

<style>
  .figure {
    margin-top: 0;
    padding-block: 0.6rem 0.75rem;
  }
  .button-row {
    flex-wrap: nowrap;
    gap: 0.3rem;
    margin-bottom: 0.5rem;
  }
  .button {
    padding-inline: 0.55rem;
    white-space: nowrap;
  }
  .play {
    width: 3.75rem;
  }
  .time {
    flex: 1;
    margin: 0;
  }
  b {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem 1.5rem;
  }
  details {
    max-width: var(--measure);
  }
  @container (width < 560px) {
    .time > span {
      display: none;
    }
  }
  @container (width >= 640px) {
    .live > .desk {
      grid-template-columns: minmax(0, 1fr) 12rem;
    }
  }
  /* For the back of a room. */
  @media (width >= 80rem) and (height >= 44rem) {
    .live {
      margin-inline: -3rem;
      zoom: 1.2;
    }
  }
  @media (width >= 110rem) and (height >= 60rem) {
    .live {
      margin-inline: -12.5rem;
      zoom: 1.65;
    }
  }
</style>
