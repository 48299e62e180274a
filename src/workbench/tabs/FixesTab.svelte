<script lang="ts">
  import Scroller from '#controls/Scroller.svelte';
  import FigureListings from '#figure/FigureListings.svelte';
  import ComparisonTable from '#figure/frame/ComparisonTable.svelte';
  import ActionItems from '#lab/editor/ActionItems.svelte';
  import ChapterLink from '#lab/editor/ChapterLink.svelte';
  import type { Result } from '#lab/model/model.ts';
  import type { Params } from '#lab/scenario/params.ts';
  import { withResponsesAsOne } from '#lab/story/changes.ts';
  import { compareMetrics, differences } from '#run/comparison.ts';
  import type { Bench } from '../bench.svelte.ts';

  const { bench }: { bench: Bench } = $props();

  const { figure } = $derived(bench);
  const { latest: base, edit } = $derived(bench.editingFirst);
  const pair = $derived(figure.setting.b && !figure.isWithheld ? figure.evaluation : null);
</script>

<h2 tabindex="-1">What would have helped?</h2>
<ActionItems
  {base}
  change={figure.setting.b as Partial<Params> | null}
  first={(figure.firstRun?.result as Result | undefined) ?? null}
  rank={() => edit({ rank: !base.rank })}
  compare={(change) => figure.compare(change)}
/>
<p class="hint">New to these? <ChapterLink to="monday-morning" /> goes through each defence.</p>
{#if pair?.b}
  {const changes = $derived(
    withResponsesAsOne(differences(figure.card, pair.a, pair.b), pair.a.params as Params, pair.b.params as Params),
  )}
  <h2>What differs</h2>
  {#if changes.length > 0}
    <ul class="changes">
      {#each changes as change, at (at)}<li>{change}</li>{/each}
    </ul>
  {:else}
    <p class="hint">Nothing yet. Tick a fix, or change anything in the Scenario tab.</p>
  {/if}
  <Scroller label="The two runs">
    <ComparisonTable metrics={compareMetrics(figure.card, pair.a, pair.b)} />
  </Scroller>
{/if}
<FigureListings {figure} built={[]} />
