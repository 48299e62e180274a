<script lang="ts">
  import { DRILL_MS, type IncidentName } from '#sims/scenarios/drill.ts';
  import { CAUSES, LESSONS, type Lesson } from './lessons.ts';
  import type { Debrief, Shift } from './model.ts';
  import { ACTIONS, clock, share } from './words.ts';

  const { incident, shift, debrief }: { incident: IncidentName; shift: Shift; debrief: Debrief } = $props();

  /** About twenty requests, which is what a change can move by luck alone. */
  const NEGLIGIBLE_PERCENT = 0.02;
  const root = import.meta.env.BASE_URL.replace(/\/?$/, '/');

  const responses = $derived([
    { name: 'This response', ...shift },
    { name: 'Doing nothing', ...debrief.nothing },
    { name: 'A good response', ...debrief.good },
  ]);
  const most = $derived(Math.max(...responses.map(({ spentPercent }) => spentPercent)));
  const goodSteps = $derived(debrief.good.rollouts.map(({ action }) => ACTIONS[action].toLowerCase()).join(', then '));
</script>

{#snippet explained({ text, reading }: Lesson)}
  {text} <a href={root + reading.path}>{reading.title}</a>
{/snippet}

<div class="debrief">
  <dl aria-label="Error budget spent">
    {#each responses as { name, spentPercent, recoveredAtMs } (name)}
      <div>
        <dt>{name}</dt>
        <dd>
          <b>{share(spentPercent)}</b>
          <span class="bar" style:width="{(100 * spentPercent) / most}%"></span>
          {recoveredAtMs === null ? 'still down at the end' : `healthy from ${clock(recoveredAtMs)}`}
        </dd>
      </div>
    {/each}
  </dl>
  <p><strong>What happened.</strong> {@render explained(CAUSES[incident])}</p>
  <p><strong>A good response.</strong> At {clock(debrief.good.rollouts[0]!.at)}, {goodSteps}.</p>
  {#if shift.rollouts.length > 0}
    <ol aria-label="Decisions">
      {#each shift.rollouts as { action, at, startsMs, landsMs }, index (index)}
        {const cost = $derived(shift.spentPercent - debrief.withoutPercent[index]!)}
        {const next = $derived(shift.rollouts[index + 1])}
        <li>
          <p class="decision">
            <strong>{ACTIONS[action]}</strong>
            {#if Math.abs(cost) < NEGLIGIBLE_PERCENT}
              <strong class="muted">made no difference</strong>
            {:else}
              <strong class={cost > 0 ? 'failed' : 'served'}>{cost > 0 ? '▲ cost' : '● saved'} {share(cost)}</strong>
            {/if}
          </p>
          <p class="muted">
            Decided at {clock(at)}, {landsMs < DRILL_MS ? `in effect at ${clock(landsMs)}` : 'too late to take effect'}.
            {#if next && next.at < landsMs && startsMs < DRILL_MS}The next change had to wait for it.{/if}
          </p>
          <p>{@render explained(LESSONS[incident][action])}</p>
        </li>
      {/each}
    </ol>
    <p class="hint">
      Each figure is a share of the month’s budget, found by running the same arrivals again without that one decision.
      They need not add up: two fixes can depend on each other, or cover for each other.
    </p>
  {/if}
</div>

<style>
  .debrief {
    font: 0.9375rem/1.5 var(--sans);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 0.75rem 1.5rem;
  }
  dd {
    color: var(--muted);
  }
  b {
    color: var(--ink);
    font: 600 1.6rem/1.2 var(--sans);
  }
  .bar {
    display: block;
    height: 0.5rem;
    margin-block: 0.2rem;
    background: var(--failed);
    print-color-adjust: exact;
  }
  p,
  ol {
    max-width: 44rem;
  }
  ol {
    padding-left: 1.6em;
  }
  li {
    margin: 0;
    padding-block: 0.7rem;
    border-top: 1px solid var(--rule);
  }
  li > p {
    margin: 0;
  }
  .decision {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    justify-content: space-between;
  }
</style>
