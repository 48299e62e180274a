<script lang="ts">
  import { MINUTE_MS } from '#sims/math/time.ts';
  import type { PanelProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { latest, set }: PanelProps<Params, Result> = $props();

  /** In the middle of the longest free stretch of the first period, where it hides no other event. */
  function add(kind: 'deploy' | 'incident', minutes: number, errors: number): void {
    const { events, period } = latest;
    const taken = [0, period, ...events.map(({ at }) => Math.min(at, period))].sort((a, b) => a - b);
    const gaps = taken.slice(1).map((ms, index) => ms - taken[index]!);
    const widest = Math.max(...gaps);
    const at = Math.round((taken[gaps.indexOf(widest)]! + widest / 2) / MINUTE_MS) * MINUTE_MS;
    set({ events: [...events, { at, length: minutes * MINUTE_MS, errors, kind }] });
  }
</script>

<div class="button-row">
  <button type="button" class="button" onclick={() => add('deploy', 20, 10)}>Add a bad deploy</button>
  <button type="button" class="button" onclick={() => add('incident', 10, 100)}>Add an outage</button>
  <button
    type="button"
    class="button"
    disabled={latest.events.length === 0}
    onclick={() => set({ events: latest.events.slice(0, -1) })}
  >
    Remove the last
  </button>
</div>
