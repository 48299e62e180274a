<script lang="ts">
  import CallerTimeline from '#charts/CallerTimeline.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Crowd from '#charts/Crowd.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { sceneTimeMs } from '#charts/moment.ts';
  import { linearScale } from '#charts/scale.ts';
  import Segments from '#charts/Segments.svelte';
  import { healthSpans } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import Circuit from './Circuit.svelte';
  import type { Result } from './model.ts';
  import { momentOf } from './moment.ts';
  import type { Params } from './params.ts';
  import Wheel from './Wheel.svelte';
  import Window from './Window.svelte';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const byHand = $derived(params.rate === 0);
  const changesMs = $derived(result.stays.map(({ fromMs }) => fromMs));
  const sceneMs = $derived(sceneTimeMs(changesMs, timeMs, readoutMs));
  const now = $derived(momentOf(result, sceneMs));
  const health = $derived(result.health.findLast(({ fromMs }) => fromMs <= timeMs)!.is);
  const travelMs = $derived(byHand ? 1500 : result.durationMs / 40);
  const turned = $derived(Math.min(1, (3 * (timeMs - now.fromMs)) / travelMs));

  const middle = $derived(narrow ? 184 : 156);
  const windowX = $derived(narrow ? 0 : Math.max(290, width * 0.42));
  const lanesY = $derived(middle + (narrow ? 364 : 220));
  const bottom = $derived(lanesY + (byHand ? 68 : 222));
  const x = $derived(linearScale([0, Math.max(result.durationMs, peer?.result.durationMs ?? 0)], [64, width - 6]));
  const stays = $derived(
    result.stays.map((stay) => ({
      ...stay,
      text: stay.state,
      tone: { closed: 'muted', open: 'refused', 'half-open': 'waiting' }[stay.state],
      solid: stay.state !== 'closed',
    })),
  );

  function act(action: 'send' | 'wait'): void {
    const at = Math.round(timeMs);
    if (action === 'wait') return seek(Math.max(at + 1000, now.state === 'open' ? now.fromMs + params.wait + 500 : 0));
    set({ calls: [...params.calls.filter((call) => call.at < at), { at }] });
    if (byHand) seek(at + 1000);
  }
</script>

<Canvas {width} height={bottom + 22} label="A circuit breaker's switch, states and window, above the whole run">
  <Circuit {result} {now} {health} {timeMs} {travelMs} {turned} {width} />
  <Segments
    x={1}
    y={narrow ? 146 : 112}
    width={narrow ? width - 2 : 220}
    label="Backend"
    options={[
      ['send', 'Send a call'],
      ['wait', now.state === 'open' ? 'Sit out the wait' : 'Wait a second'],
    ]}
    onpick={act}
  />
  <Segments
    x={narrow ? 1 : width - 281}
    y={112}
    width={narrow ? width - 2 : 280}
    label="Make payments"
    options={[
      ['healthy', 'Healthy'],
      ['failing', 'Failing'],
      ['slow', 'Slow'],
      ['silent', 'Silent'],
    ]}
    value={health}
    onpick={(is) => {
      const at = Math.floor(timeMs);
      set({ payments: [...params.payments.filter((change) => change.at < at), { at, is }] });
    }}
  />
  <g transform="translate({narrow ? width / 2 : windowX / 2 - 8},{middle + 106})">
    <Wheel {params} {now} timeMs={sceneMs} {turned} />
  </g>
  <Window {params} {result} {now} {set} x={windowX} y={middle + (narrow ? 212 : 26)} width={width - windowX - 8} />
  <Timeline {x} y={[bottom, lanesY - 4]} {timeMs} {seek}>
    <StateLane y={lanesY} name="payments" spans={healthSpans(result.health)} />
    <StateLane y={lanesY + 23} name="breaker" spans={stays} />
    {#if byHand}
      <text class="muted" x="58" y={lanesY + 60} text-anchor="end">calls</text>
      <Crowd
        marks={result.results.mark.map((kind, at) => [kind, x(result.results.atMs[at]!), lanesY + 56])}
        radius={4}
      />
      <Crowd marks={result.refusedMs.map((atMs) => ['refused', x(atMs), lanesY + 56])} radius={4} />
    {:else}
      <CallerTimeline y={lanesY + 48} run={result} peer={peer?.result} without="with no breaker" />
      {#if stays.some(({ state }) => state === 'half-open')}
        <rect class="waiting" x={width - 76} y={lanesY + 102} width="8" height="12" />
        <text class="muted" x={width - 64} y={lanesY + 112}>half-open</text>
      {/if}
    {/if}
  </Timeline>
</Canvas>
