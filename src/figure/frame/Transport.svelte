<script lang="ts">
  import { stepsOfKey } from '#charts/drag.ts';
  import { formatClock } from '#quantities/format.ts';
  import type { Playback } from '#contract/widget.ts';
  import { onEveryFrame } from './clock.ts';
  import type { FigureState } from '../state/figure-state.svelte.ts';

  const { figure, playback, seek }: { figure: FigureState; playback: Playback; seek(timeMs: number): void } = $props();

  const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16];
  const clock = $derived(formatClock(figure.timeMs, playback.durationMs));
  const atEnd = $derived(figure.timeMs >= playback.durationMs);
  // While playing, the slider moves about a pixel at a time, and so is not laid out again on every frame.
  const SLIDER_STEPS = 600;
  const sliderStepMs = $derived(playback.durationMs / SLIDER_STEPS);
  const sliderMs = $derived(figure.playing ? figure.timeMs - (figure.timeMs % sliderStepMs || 0) : figure.timeMs);
  let onScreen = $state(false);

  function watchScreen(row: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => (onScreen = entries.at(-1)!.isIntersecting));
    observer.observe(row.parentElement!);
    return () => observer.disconnect();
  }

  function toggle(): void {
    if (!figure.playing && atEnd) figure.seek(0);
    figure.playing = !figure.playing;
  }

  function step(steps: number): void {
    seek((atEnd && steps > 0 ? 0 : figure.timeMs) + steps * (playback.stepMs ?? playback.durationMs / 100));
  }

  function stepByKey(event: KeyboardEvent): void {
    const steps = stepsOfKey(event.key);
    if (!steps) return;
    event.preventDefault();
    if (!atEnd || steps < 0) step(steps);
  }

  $effect(() => {
    if (!figure.playing || !onScreen) return;
    return onEveryFrame((elapsedMs) => {
      figure.seek(figure.timeMs + (elapsedMs * figure.speed * playback.durationMs) / playback.watchMs);
      if (atEnd) figure.playing = false;
    });
  });
</script>

<div class="transport" {@attach watchScreen}>
  <button type="button" class="button primary play" onclick={toggle}>{figure.playing ? 'Pause' : 'Play'}</button>
  <button type="button" class="button" onclick={() => step(1)}>Step</button>
  <select aria-label="Speed" bind:value={figure.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
  <input
    type="range"
    aria-label="Playhead"
    aria-valuetext={clock}
    min="0"
    max={playback.durationMs}
    step="any"
    value={sliderMs}
    style:--filled={sliderMs / (playback.durationMs || 1)}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
    onkeydown={stepByKey}
  />
  <span class="clock" style:--longest="{formatClock(playback.durationMs, playback.durationMs).length}ch">{clock}</span>
</div>
