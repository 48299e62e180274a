<script lang="ts">
  // The fixes to tick and compare, which become a ranking once they have been tried.
  import { untrack } from 'svelte';
  import { formatPercent } from '#quantities/format.ts';
  import { recoveryWords } from '#topics/recovery.ts';
  import { applyFixes, candidatesFor, candidateTitle, type Fixed, type FixName } from '../model/fixes.ts';
  import type { Result, Candidate } from '../model/model.ts';
  import type { Params } from '../scenario/params.ts';
  import { wiringProblem } from '../scenario/to-system.ts';

  interface Props {
    /** The first run's parameters, whichever run is being edited. */
    base: Params;
    /** The result on show, and the parameters that gave it. */
    result: Result;
    params: Params;
    isCompared: boolean;
    rank(): void;
    compare(changes: Fixed): void;
  }
  const { base, result, params, isCompared, rank, compare }: Props = $props();

  const identity = (p: Params): string => JSON.stringify({ ...p, rank: false });

  let ticked: FixName[] = $state.raw([]);
  let problem = $state('');
  // A comparison stops the ranking, and the reader may want to try the next in it.
  let kept: { of: string; result: Result } | null = $state.raw(null);
  $effect(() => {
    if (result.ranking) kept = untrack(() => ({ of: identity(params), result }));
  });

  const candidates = $derived(wiringProblem(base) === null ? candidatesFor(base) : []);
  const ranked = $derived.by(() => {
    const last = result.ranking ? { of: identity(params), result } : kept;
    return last?.of === identity(base) ? last.result : null;
  });
  const rows = $derived.by(() => {
    const tried = ranked?.ranking?.candidates ?? [];
    const waiting = candidates.filter((fixes) => !tried.some((candidate) => String(candidate.fixes) === String(fixes)));
    return [
      ...tried.map((candidate) => ({ fixes: candidate.fixes, candidate })),
      ...waiting.map((fixes) => ({ fixes, candidate: null })),
    ];
  });
  const mostGood = $derived(Math.max(1, ranked?.good ?? 0, ...rows.map(({ candidate }) => candidate?.good ?? 0)));
  const left = $derived(base.rank ? (ranked?.ranking?.left ?? candidates.length) : 0);

  function tick(fixes: FixName[], isOn: boolean): void {
    ticked = [...ticked.filter((name) => !fixes.includes(name)), ...(isOn ? fixes : [])];
    problem = '';
  }

  function compareWith(fixes: FixName[]): void {
    ticked = fixes.filter((name) => candidates.flat().includes(name));
    problem = ticked.length === 0 ? 'Tick at least one action item first.' : '';
    if (!problem) compare(applyFixes(base, ticked));
  }
</script>

{#snippet score({ good, sliPercent, recoveryMs, ending }: Omit<Candidate, 'fixes'>)}
  <span class="score">
    <span class="bar" style:width="{(100 * good) / mostGood}%"></span>
    {sliPercent === null ? 'None' : formatPercent(sliPercent, 2)} good;
    {ending === 'down' && recoveryMs === null ? '' : 'recovers'}
    {recoveryWords({ recoveryMs, ending }, base.duration)}
  </span>
{/snippet}

<div class="lab-card">
  <ul class={['plain-list', { ranked }]}>
    {#each rows as { fixes, candidate } (String(fixes))}
      <li>
        <label class="switch">
          <input
            type="checkbox"
            checked={fixes.every((name) => ticked.includes(name))}
            onchange={(event) => tick(fixes, event.currentTarget.checked)}
          />
          {candidateTitle(fixes)}
        </label>
        {#if candidate}
          {@render score(candidate)}
          <button
            type="button"
            class="button"
            aria-label="Compare: {candidateTitle(fixes)}"
            onclick={() => compareWith(fixes)}
          >
            Compare
          </button>
        {:else if ranked}
          <span class="score muted">{left > 0 ? 'Waiting its turn…' : 'Not tried'}</span>
        {/if}
      </li>
    {/each}
    {#if ranked}<li><span class="switch muted">No change</span>{@render score(ranked)}</li>{/if}
  </ul>
  <div class="button-row">
    <button type="button" class="button primary" onclick={() => compareWith(ticked)}>
      Compare with the ticked items
    </button>
    {#if !isCompared}
      <button type="button" class="button" aria-pressed={base.rank} onclick={rank}>Which fix matters?</button>
    {/if}
    <span class="muted" role="status">{left > 0 ? `Trying each on the same arrivals: ${left} to go.` : ''}</span>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <p class="hint">
    Each is sized from your numbers. Once the two runs are side by side, the fields above change the second.
  </p>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5rem), 1fr));
    column-gap: 1rem;
    margin: 0;
  }
  .ranked {
    display: block;
  }
  .ranked > li {
    display: grid;
    grid-template-columns: 17rem minmax(0, 1fr) 5.5rem;
    column-gap: 0.75rem;
    align-items: center;
    min-height: 2.9rem;
    border-bottom: 1px solid var(--rule);
  }
  .score {
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    display: block;
    height: 0.5rem;
    margin-bottom: 0.1rem;
    background: var(--served);
  }
  @container (width < 640px) {
    .ranked > li {
      grid-template-columns: minmax(0, 1fr) 5.5rem;
      min-height: 5rem;
      padding-bottom: 0.35rem;
    }
    .ranked .switch {
      grid-column: 1 / -1;
    }
  }
</style>
