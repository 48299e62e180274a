<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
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
  const callTop = $derived(params.show === 'both' ? counterFloor + 16 : 0);
  const bottom = $derived(params.show === 'counter' ? counterFloor : callTop + 188);
</script>

<Canvas {width} height={bottom + 22} label="A counter waiting for its last updates, and the timeline of one slow call">
  {#if params.show !== 'call'}<Counter {...props} {x} floor={counterFloor} />{/if}
  {#if params.show !== 'counter'}<Call {result} {timeMs} {x} top={callTop} withGap={params.show === 'call'} />{/if}
  <XAxis scale={x} y={bottom} time />
  {#if params.show === 'both'}<Playhead scale={x} {timeMs} top={counterFloor - 54} bottom={counterFloor} {seek} />{/if}
  <Playhead scale={x} {timeMs} top={params.show === 'counter' ? bottom - 54 : callTop + 78} {bottom} {seek} />
</Canvas>
