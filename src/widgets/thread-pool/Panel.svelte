<script lang="ts">
  // Breaks or heals the database at the playhead. The past stays, and what was planned for later goes.
  import type { PanelProps } from '#contract/widget.ts';
  import Choice from '#controls/Choice.svelte';
  import type { Params } from './params.ts';
  import type { Result, State } from './model.ts';
  import { DATABASE_STATES, MOST_CHANGES } from './states.ts';

  const { latest, timeMs, set }: PanelProps<Params, Result> = $props();

  const changes = $derived(latest.database.toSorted((a, b) => a.at - b.at));
  const past = $derived(changes.filter(({ at }) => at < Math.floor(timeMs)));
</script>

<fieldset disabled={past.length >= MOST_CHANGES}>
  <Choice
    label={past.length < MOST_CHANGES
      ? 'From this moment, the database is'
      : `The limit is ${MOST_CHANGES} changes. Move the playhead back.`}
    options={DATABASE_STATES}
    value={changes.findLast(({ at }) => at <= timeMs)?.state ?? 'healthy'}
    onchange={(state) => set({ database: [...past, { at: Math.floor(timeMs), state: state as State }] })}
  />
</fieldset>
