<script lang="ts">
  // The fixes to tick, which become a ranking once they have been tried. A tick changes the second run at once.
  import { formatCount } from '#quantities/format.ts';
  import { candidatesFor, candidateTitle, type FixName } from '../model/fixes.ts';
  import type { Result } from '../model/model.ts';
  import { baselinesOf, outcomeWords, rankingBasis, upsetWords, type Outcome } from '../model/ranking.ts';
  import { tickedIn, withoutTicks, withTicks } from '../model/ticks.ts';
  import { isResponse } from '../scenario/event-kinds.ts';
  import type { Params } from '../scenario/params.ts';
  import { wiringProblem } from '../scenario/to-system.ts';
  import { withoutResponses } from '../scenario/without-responses.ts';

  interface Props {
    /** The first run's parameters as they stand, and what differs in the second, whichever is being edited. */
    base: Params;
    change: Partial<Params> | null;
    /** The first run's result; null while it is of other settings, another seed or other data. */
    first: Result | null;
    rank(): void;
    /** Is given all that differs in the second run, or null for no second run. */
    compare(change: Partial<Params> | null): void;
  }
  const { base, change, first, rank, compare }: Props = $props();

  const candidates = $derived(wiringProblem(base) === null ? candidatesFor(base) : []);
  const names = $derived([...new Set(candidates.flat())]);
  const ticked = $derived(tickedIn(base, change, names));
  const alone = $derived(withoutResponses(base));
  const second = $derived({ ...base, ...change });
  const isUnaided = $derived(alone !== null && JSON.stringify(second.events) === JSON.stringify(alone.events));
  const ranking = $derived(base.rank ? first?.ranking : null);
  const rows = $derived.by(() => {
    const tried = ranking?.candidates ?? [];
    const waiting = candidates.filter((fixes) => !tried.some((candidate) => String(candidate.fixes) === String(fixes)));
    return [
      ...tried.map((candidate) => ({ fixes: candidate.fixes, candidate })),
      ...waiting.map((fixes) => ({ fixes, candidate: null })),
    ];
  });
  const mostGood = $derived(Math.max(1, first?.good ?? 0, ranking?.candidates[0]?.good ?? 0));
  const left = $derived(base.rank ? (ranking?.left ?? candidates.length) : 0);
  const upset = $derived(ranking && upsetWords(ranking, base.duration));

  function tick(fixes: FixName[], isOn: boolean): void {
    const { rank: _, ...next } = isOn ? withTicks(base, change, fixes) : withoutTicks(base, change!, fixes, names);
    const isOnlyUnaided = Object.keys(next).every((name) => name === 'events') && isUnaided && !isOn;
    if (Object.keys(next).length === 0 || isOnlyUnaided) return compare(null);
    // An action item is meant to spare people the responses, so the first tick leaves them out.
    compare(alone && ticked.length === 0 && !next.events ? { ...next, events: alone.events } : next);
  }

  function keepResponses(keeps: boolean): void {
    const { events: _, ...others } = change!;
    const troubles = second.events.filter((event) => !isResponse(event));
    const events = keeps ? [...troubles, ...base.events.filter(isResponse)] : troubles;
    const hasSameTroubles = JSON.stringify(troubles) === JSON.stringify(alone!.events);
    compare(keeps && hasSameTroubles ? others : { ...others, events });
  }
</script>

{#snippet score(outcome: Outcome)}
  <span class="score">
    <span class="bar" style:width="{(100 * outcome.good) / mostGood}%"></span>
    {formatCount(outcome.good)} served · {outcomeWords(outcome, base.duration)}
  </span>
{/snippet}

<div class="fixes">
  <div class="button-row">
    <button type="button" class="button" aria-pressed={base.rank} onclick={rank}>Which fix matters?</button>
    <span class="muted" role="status">{left > 0 ? `Trying each on the same arrivals: ${left} to go.` : ''}</span>
  </div>
  <p class="hint">
    Tick one to see it beside the run as it was. Each is sized from your numbers, which you can then change.
    {#if base.rank}{rankingBasis(base)}{/if}
  </p>
  {#if alone}
    <label class="switch responses">
      <input
        type="checkbox"
        disabled={!change}
        checked={change !== null && withoutResponses(second) !== null}
        onchange={(event) => keepResponses(event.currentTarget.checked)}
      />
      People still respond in the fixed run
    </label>
  {/if}
  <ul class={['plain-list', { ranked: base.rank }]}>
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
          {#if upset && fixes.length > 1}<p class="hint">{upset}</p>{/if}
        {:else if base.rank}
          <span class="score muted">{left > 0 ? 'Waiting its turn…' : 'Too large to try'}</span>
        {/if}
      </li>
    {/each}
    {#each ranking && first ? baselinesOf(first) : [] as baseline (baseline.title)}
      <li><span class="switch muted">{baseline.title}</span>{@render score(baseline)}</li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5rem), 1fr));
    column-gap: 1rem;
    margin: 0;
  }
  .responses {
    display: flex;
    margin-bottom: 0.35rem;
    border-bottom: 1px solid var(--rule);
  }
  .ranked {
    display: block;
  }
  .ranked > li {
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--rule);
  }
  .score {
    display: block;
    min-height: 1.9rem;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    display: block;
    height: 0.5rem;
    margin-bottom: 0.1rem;
    background: var(--served);
  }
</style>
