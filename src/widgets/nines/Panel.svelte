<script lang="ts">
  // The calculator: any of its six fields gives the other five.
  import { downtimeMs } from '#sims/math/availability.ts';
  import type { PanelProps } from '#contract/widget.ts';
  import Field from '#controls/Field.svelte';
  import Scroller from '#controls/Scroller.svelte';
  import type { Params, Result } from './definition.ts';
  import { AVAILABILITY, DOWNTIME, LEVELS, PERIOD_NAMES, PERIODS, spellOut } from './periods.ts';

  const { result, latest, set }: PanelProps<Params, Result> = $props();

  const fromDowntime = $derived(latest.downtime < Infinity);
  const levels = $derived([...new Set([...LEVELS, result.availability])].sort((a, b) => a - b));
</script>

<div class="calculator">
  <div class="availability">
    <Field
      name="availability"
      param={AVAILABILITY}
      value={fromDowntime ? result.availability : latest.availability}
      shown={fromDowntime ? result.written : undefined}
      onchange={(value) => set({ availability: value as number, downtime: Infinity })}
    />
  </div>
  {#each PERIOD_NAMES as per (per)}
    {const { ms, phrase } = $derived(PERIODS[per])}
    <Field
      name="downtime-{per}"
      param={{ ...DOWNTIME, label: `Downtime ${phrase}`, max: ms }}
      value={result.downFraction * ms}
      shown={spellOut(result.downFraction * ms)}
      onchange={(value) => set({ availability: AVAILABILITY.default, downtime: value as number, per })}
    />
  {/each}
</div>
<Scroller label="Downtime at the usual levels">
  <table>
    <thead>
      <tr>
        <th scope="col" class="words">Level</th>
        {#each PERIOD_NAMES as per (per)}<th scope="col" class={per}>{PERIODS[per].label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each levels as level (level)}
        {const isChosen = $derived(level === result.availability)}
        <tr aria-current={isChosen}>
          <th scope="row" class="words">{isChosen ? result.written : `${level}%`}</th>
          {#each PERIOD_NAMES as per (per)}
            <td class={per}>
              {spellOut(isChosen ? result.downFraction * PERIODS[per].ms : downtimeMs(level, PERIODS[per].ms))}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  .calculator {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.6rem;
    align-items: start;
    margin-bottom: 0.9rem;
  }
  .availability {
    grid-column: 1 / -1;
  }
  .availability :global(.field) {
    grid-template-columns: auto 8rem minmax(0, 1fr);
    gap: 0 0.75rem;
  }
  .availability :global(.field > input[type='range']) {
    grid-column: auto;
  }
  .calculator > :global(.field) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    font-size: 0.8125rem;
  }
  .calculator :global(.field > input[type='text']) {
    width: 100%;
    min-height: 2.25rem;
    text-align: left;
  }
  th,
  td {
    padding: 0.25rem 0 0.25rem 0.4rem;
    white-space: nowrap;
  }
  th:first-child {
    padding-left: 0;
  }
  [aria-current='true'] > * {
    background: var(--wash);
    font-weight: 600;
    white-space: normal;
  }
  @container (width < 760px) {
    .week,
    .quarter {
      display: none;
    }
  }
  @container (width < 560px) {
    table {
      font-size: 0.78rem;
    }
    .availability :global(.field > input[type='range']) {
      grid-column: 1 / -1;
    }
    .availability :global(.field) {
      grid-template-columns: minmax(0, 1fr) 8rem;
    }
    .day {
      display: none;
    }
  }
</style>
