<script lang="ts">
  // A button for each action, which then shows how far its change has got.
  import { SECOND_MS } from '#sims/math/time.ts';
  import type { Action, Brief } from '#lab/drill/play.ts';
  import { rolloutsOf, type Decision } from '#lab/drill/rollouts.ts';
  import { momentWords } from '#lab/scenario/clock.ts';
  import { formatDuration } from '#quantities/format.ts';
  import { decide, madeBy, MOST_DECISIONS } from './rules.ts';

  interface Props {
    brief: Brief;
    decisions: readonly Decision[];
    timeMs: number;
    onchange(decisions: Decision[]): void;
  }
  const { brief, decisions, timeMs, onchange }: Props = $props();

  const rollouts = $derived(rolloutsOf(madeBy(decisions, timeMs), brief.actions));
  const isFull = $derived(madeBy(decisions, timeMs).length >= MOST_DECISIONS);

  function stateOf({ name, takes, isRepeatable }: Action): { words: string; done: number; isOpen: boolean } {
    const index = rollouts.findLastIndex(({ action }) => action === name);
    const rollout = rollouts[index];
    if (!rollout) return { words: `takes ${formatDuration(takes)}`, done: 0, isOpen: !isFull };
    const { startsMs, landsMs } = rollout;
    const stage =
      timeMs >= landsMs
        ? `done ${momentWords(landsMs, brief)}`
        : timeMs < startsMs
          ? 'waits its turn'
          : `${formatDuration(Math.ceil((landsMs - timeMs) / SECOND_MS) * SECOND_MS)} to go`;
    return {
      words: `No. ${index + 1}, ${stage}`,
      done: Math.max(0, Math.min(1, (timeMs - startsMs) / (landsMs - startsMs))),
      isOpen: !isFull && isRepeatable && timeMs >= landsMs,
    };
  }
</script>

<div class="runbook" role="group" aria-label="Actions">
  {#each brief.actions as action (action.name)}
    {const { words, done, isOpen } = $derived(stateOf(action))}
    <!-- A disabled button would drop the keyboard's place. -->
    <button
      type="button"
      class="button"
      title={action.does || undefined}
      aria-disabled={!isOpen}
      style:--done="{100 * done}%"
      onclick={() => isOpen && onchange(decide(decisions, action.name, timeMs))}
    >
      <strong dir="auto">{action.title}</strong>
      <span>{words}</span>
    </button>
  {/each}
  <p class="hint">
    {isFull ? `A drill takes at most ${MOST_DECISIONS} decisions.` : 'Changes go out one at a time.'}
  </p>
</div>

<style>
  .runbook {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.35rem;
  }
  .button {
    flex-direction: column;
    align-items: start;
    min-height: 2.75rem;
    padding: 0.2rem 0.5rem;
    background-image: linear-gradient(to right, var(--ink) var(--done), transparent 0);
    background-position: bottom;
    background-repeat: no-repeat;
    background-size: 100% 3px;
    overflow: hidden;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .button[aria-disabled='true'] {
    border-color: var(--rule);
    background-color: var(--wash);
    cursor: default;
  }
  span {
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }
  .hint {
    align-self: center;
    margin: 0;
  }
</style>
