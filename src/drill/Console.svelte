<script lang="ts">
  // The clock, the dashboards and the runbook, sized to share one screen. Time only goes forwards.
  import { SECOND_MS } from '#sims/math/time.ts';
  import { formatDuration } from '#quantities/format.ts';
  import { onEveryFrame } from '#figure/frame/clock.ts';
  import type { FigureState } from '#figure/state/figure-state.svelte.ts';
  import type { Drill } from '#lab/drill/play.ts';
  import { rolloutsOf, sameUntilMs } from '#lab/drill/rollouts.ts';
  import { momentWords } from '#lab/scenario/clock.ts';
  import Clues from '#widgets/drill/Clues.svelte';
  import Paragraphs from '#widgets/drill/Paragraphs.svelte';
  import type { DrillParams } from '#widgets/drill/params.ts';
  import { speedOf, stepMsOf } from '#widgets/drill/rules.ts';
  import Runbook from '#widgets/drill/Runbook.svelte';
  import View from '#widgets/drill/View.svelte';
  import { clockWords } from '#widgets/drill/words.ts';
  import Manual from './Manual.svelte';
  import { spokenAt } from './spoken.ts';

  const { figure, drill }: { figure: FigureState; drill: Drill } = $props();

  const SPOKEN_EVERY_STEPS = 3;
  const LETTERS_A_LINE = 44;
  let width = $state(0);
  const { brief } = $derived(drill);
  const { actions } = $derived(figure.setting.params as DrillParams);
  const { playhead } = $derived(figure);
  const isOver = $derived(playhead.readoutMs >= brief.duration);
  const stepMs = $derived(stepMsOf(brief));
  /** On a phone the news has room for one clue from the start, so that its coming moves nothing. */
  const newsLines = $derived(
    Math.max(0, ...brief.clues.map(({ says }) => Math.ceil((says.length + 8) / LETTERS_A_LINE))),
  );

  // A decision leaves the past as it was, so the last run is still the right one until that decision lands.
  const rollouts = $derived(rolloutsOf(actions, brief.actions));
  const knownMs = $derived(sameUntilMs(rollouts, drill.rollouts));
  const shownMs = $derived(Math.min(playhead.readoutMs, knownMs));
  const result = $derived({ ...drill, rollouts, debrief: knownMs < Infinity ? null : drill.debrief });
  const spokenMs = $derived(playhead.playing ? shownMs - (shownMs % (SPOKEN_EVERY_STEPS * stepMs)) : shownMs);

  /** If a run is slow to come back, the clock slows as it nears the end of what is known. */
  function tick(elapsedMs: number): void {
    playhead.advance(elapsedMs, Math.max(0, Math.min(speedOf(brief), (knownMs - playhead.timeMs) / SECOND_MS)));
  }

  $effect(() => {
    if (playhead.playing && !isOver) return onEveryFrame(tick);
  });
</script>

<figure
  class={['figure', { live: !isOver }]}
  data-widget="drill"
  data-state={figure.status}
  data-fingerprint={figure.status === 'ready' ? figure.evaluation?.fingerprint : undefined}
  data-time={shownMs}
>
  {#if isOver}
    <div class="finding">
      <p aria-live="polite">{result.debrief ? figure.evaluation!.a.finding : 'Working out what each decision cost…'}</p>
    </div>
  {:else}
    <div class="button-row">
      <p class="time">
        <b role="timer">{clockWords(shownMs, brief)}</b>
        <span class="muted">{brief.clock ? 'until' : 'of'} {momentWords(brief.duration, brief)} · {brief.name}</span>
      </p>
      <button type="button" class="button primary play" onclick={() => (playhead.playing = !playhead.playing)}>
        {playhead.playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" class="button" onclick={() => playhead.seek(playhead.timeMs + stepMs)}>
        Wait {formatDuration(stepMs)}
      </button>
      <button type="button" class="button" onclick={() => playhead.seek(brief.duration)}>Finish</button>
    </div>
    <p class="visually-hidden" role="status">{spokenAt(spokenMs, drill)}</p>
  {/if}
  <div class="desk">
    <div class="picture" bind:clientWidth={width}>
      {#if width > 0}<View {result} readoutMs={shownMs} {width} />{/if}
    </div>
    {#if !isOver}
      <div class="side">
        {#if newsLines > 0}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
          <div class="news" role="group" aria-label="News" tabindex="0" style:--lines={newsLines}>
            <Clues {brief} timeMs={shownMs} />
          </div>
        {/if}
        <div class="in-reach">
          <Runbook
            {brief}
            decisions={actions}
            timeMs={playhead.timeMs}
            onchange={(next) => figure.set({ actions: next })}
          />
        </div>
      </div>
    {/if}
  </div>
</figure>
{#if !isOver}
  <details>
    <summary>The briefing, and what each action does</summary>
    <Paragraphs text={brief.briefing} />
    <Manual actions={brief.actions} />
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
    padding-block: 0.25rem;
    margin-block: -0.25rem 0.25rem;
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
    min-width: 0;
    margin: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
  .side {
    display: contents;
  }
  .news {
    order: -1;
    height: calc(min(var(--lines), 4) * 1.1rem + 0.4rem);
    overflow-y: auto;
  }
  /* However many dashboards there are, the clock and the actions stay in reach. */
  @media (height >= 36rem) {
    .button-row,
    .in-reach {
      position: sticky;
      z-index: 1;
      background: var(--card);
    }
    .button-row {
      top: 0;
    }
    .in-reach {
      bottom: 0;
      max-height: 45dvh;
      overflow-y: auto;
      padding-block: 0.25rem;
    }
  }
  @container (width < 560px) {
    b {
      display: block;
      font-size: 1.2rem;
      line-height: 1.05;
      white-space: normal;
    }
    .time > span {
      display: none;
    }
  }
  @container (width >= 640px) {
    .live > .desk {
      grid-template-columns: minmax(0, 1fr) 12rem;
    }
    .side {
      display: flex;
      flex-direction: column-reverse;
      align-self: start;
    }
    .news {
      height: auto;
      overflow: visible;
    }
    .in-reach {
      position: static;
      max-height: none;
      overflow: visible;
      padding: 0;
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
