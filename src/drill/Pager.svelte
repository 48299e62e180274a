<script lang="ts">
  import { burnRate, standardPairs } from '#sims/math/burn-rate.ts';
  import { MONTH_MS } from '#sims/math/time.ts';
  import { TARGET_PERCENT, type IncidentName } from '#sims/scenarios/drill.ts';
  import { formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
  import type { Shift } from '#widgets/drill/model.ts';
  import { lately, secondsBy } from '#widgets/drill/past.ts';
  import { clock, INCIDENTS, share } from '#widgets/drill/words.ts';

  const { incident, shift, acknowledge }: { incident: IncidentName; shift: Shift; acknowledge(): void } = $props();

  const RECENT_S = 10;
  const { factor } = standardPairs()[0]!;
  const seconds = $derived(secondsBy(shift.pagedAtMs!));
  const recent = (series: number[]): number => lately(series, seconds, RECENT_S);
  const bad = $derived(recent(shift.late) + recent(shift.failed) + recent(shift.refused));
  const errorRatio = $derived(bad / (bad + recent(shift.served)));
  const burn = $derived(burnRate(errorRatio, TARGET_PERCENT));
  const spentPercent = $derived(shift.spent[seconds - 1]!);
</script>

<section class="pager" aria-label="The page">
  <div role="alert">
    <p class="eyebrow failed">▲ Page · {INCIDENTS[incident]} · {clock(shift.pagedAtMs!)}</p>
    <h2>Checkout is burning its error budget</h2>
    <p>The burn rate is above {factor}× over both the last hour and the last five minutes.</p>
  </div>
  <dl>
    <dt>Bad requests, last {RECENT_S} s</dt>
    <dd>{formatPercent(100 * errorRatio, 2)}</dd>
    <dt>Burn rate, last {RECENT_S} s</dt>
    <dd>{formatNumber(burn, 2)}×</dd>
    <dt>Month’s budget spent</dt>
    <dd>{share(spentPercent)}</dd>
    <dt>The rest will last</dt>
    <dd>{formatDuration(((1 - spentPercent / 100) * MONTH_MS) / burn)}</dd>
  </dl>
  <button type="button" class="button primary" onclick={acknowledge}>Acknowledge</button>
</section>

<style>
  .pager {
    max-width: 26rem;
    margin: 1.5rem auto;
    padding: 1.25rem;
    border: 2px solid var(--failed);
    border-radius: 14px;
    background: var(--card);
    font: 0.9375rem/1.45 var(--sans);
  }
  h2 {
    margin-top: 0;
    font: 600 1.6rem/1.15 var(--serif);
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.35rem 1rem;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-weight: 600;
    text-align: right;
  }
  .button {
    width: 100%;
    min-height: 3rem;
    font-size: 1rem;
  }
  @media (prefers-reduced-motion: no-preference) {
    .pager {
      animation: buzz 90ms 6;
    }
  }
  @keyframes buzz {
    25% {
      translate: -3px;
    }
    75% {
      translate: 3px;
    }
  }
</style>
