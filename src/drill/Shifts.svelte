<script lang="ts">
  // The shifts played in this tab, so that starting one never loses another.
  import { onMount, untrack } from 'svelte';
  import { plural } from '#quantities/format.ts';
  import { showValue } from '#contract/values.ts';
  import { keepInTab, keptInTab } from '#controls/tab-storage.ts';
  import type { FigureState } from '#figure/state/figure-state.svelte.ts';
  import type { DrillParams } from '#widgets/drill/params.ts';
  import type { Brief } from '#lab/drill/play.ts';
  import { momentWords } from '#lab/scenario/clock.ts';
  import { PACKED_NAME } from '#widgets/drill/words.ts';

  interface Props {
    figure: FigureState;
    brief: Brief | undefined;
    isOver: boolean;
    onopen(): void;
  }
  const { figure, brief, isOver, onopen }: Props = $props();

  interface Kept {
    keys: string;
    words: string;
    isOver: boolean;
  }

  const STORAGE_KEY = 'drill-shifts';
  const MOST_SHIFTS = 20;
  let shifts: Kept[] = $state.raw([]);

  const { incident, scenario, actions, debrief } = $derived(figure.setting.params as DrillParams);
  const finishedKeys = $derived(isOver && debrief ? figure.link : '');
  const others = $derived(shifts.filter(({ keys }) => keys !== finishedKeys));

  function save(next: Kept[]): void {
    shifts = next.slice(0, MOST_SHIFTS);
    keepInTab(STORAGE_KEY, JSON.stringify(shifts));
  }

  function keepThis(): void {
    const keys = figure.link;
    if (shifts.some((shift) => shift.keys === keys)) return;
    // Just after a reload there is no run yet to give the name and the clock.
    const name = brief?.name ?? (scenario ? PACKED_NAME : showValue(figure.card.params.incident!, incident));
    const from = brief ? momentWords(figure.playhead.timeMs, brief) : 'where you were';
    const shift = `${name}, ${plural(actions.length, 'decision')}`;
    save([{ keys, isOver, words: isOver ? `Debrief: ${shift}` : `Carry on from ${from}: ${shift}` }, ...shifts]);
  }

  function leaveFor(chosen: Kept): void {
    if (!isOver && figure.setting.timeMs !== null) keepThis();
    // After the click has been followed, which needs the link to be in the page.
    setTimeout(() => {
      if (!chosen.isOver) save(shifts.filter((shift) => shift !== chosen));
      onopen();
    });
  }

  onMount(() => void (shifts = JSON.parse(keptInTab(STORAGE_KEY) || '[]')));
  $effect(() => void (finishedKeys && untrack(keepThis)));
</script>

{#if others.length > 0}
  <h2>Your other shifts</h2>
  <ul>
    {#each others as shift (shift.keys)}
      <li><a href="#{shift.keys}" onclick={() => leaveFor(shift)}>{shift.words}</a></li>
    {/each}
  </ul>
{/if}
