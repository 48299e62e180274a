<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import Call from './Call.svelte';
  import Counter from './Counter.svelte';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import { shownMs } from './span.ts';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const x = $derived(linearScale([0, Math.max(shownMs(result), shownMs(peer?.result ?? result))], [8, width - 18]));
  const counterFloor = $derived(isNarrow(width) ? 238 : 186);
  const bottom = $derived({ counter: counterFloor, call: 188, both: counterFloor + 204 }[params.show]);
</script>

<Canvas {width} height={bottom + 22} label="A counter waiting for its last updates, and the timeline of one slow call">
  {#if params.show !== 'call'}
    <Counter {...props} {x} floor={counterFloor} />
    <Plot {x} y={[counterFloor, counterFloor - 54]}>
      {#if params.show === 'counter'}<XAxis time />{/if}
      <Playhead {timeMs} {seek} />
    </Plot>
  {/if}
  {#if params.show !== 'counter'}
    <Timeline {x} y={[bottom, bottom - 110]} {timeMs} {seek}>
      <Call {...props} />
    </Timeline>
  {/if}
</Canvas>
