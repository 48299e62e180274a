<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { domainOf, linearScale, niceTop } from '#charts/scale.ts';
  import Tap from '#charts/Tap.svelte';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCount, formatDuration, plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import CloseUp from './CloseUp.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const RANKS_TOP = 296;
  const ROW_PX = 30;
  const BARS_LEFT = 92;

  const narrow = $derived(isNarrow(width));
  const rows = $derived([...result, ...(peer?.result ?? [])]);
  const shown = $derived(result.find(({ policy }) => policy === params.closeUp)!);
  const closeUpMs = $derived(
    Math.max(
      ...[shown, peer?.result.find(({ policy }) => policy === peer.params.closeUp) ?? shown].map(
        (row) => row.closeUp.at(-1)![2],
      ),
    ),
  );

  const ranksWidth = $derived(narrow ? width : 0.62 * width);
  const columnPx = $derived((ranksWidth - BARS_LEFT) / 2);

  const points = $derived(rows.flatMap(({ curve }) => curve));
  const most = $derived(Math.max(...points.map(({ clients }) => clients)));
  const left = $derived(narrow ? 40 : ranksWidth + 60);
  const bottom = $derived(RANKS_TOP + (narrow ? 290 : 116));
  const top = $derived(bottom - (narrow ? 100 : 130));
  const x = $derived(linearScale([0, most], [left, width - 10]));
  const y = $derived(linearScale([0, niceTop(Math.max(...points.map(({ calls }) => calls)))], [bottom, top]));
  const curveOf = ({ curve }: Result[number]): string =>
    `M${curve.map(({ clients, calls }) => [x(clients), y(calls)]).join(' ')}`;
</script>

<Canvas {width} height={bottom + 38} label="Clients colliding on one row, and what each policy costs">
  <text class="strong" y="12">{shown.label}, close up</text>
  <rect class="waiting" y="24" width="14" height="8" />
  <text class="waiting strong" x="19" y="32">has read</text>
  <Key kind="served" text="write wins" x={80} y={32} />
  <Key kind="refused" text="must try again" x={168} y={32} />
  <CloseUp writes={shown.closeUp} x={linearScale([0, 1.08 * closeUpMs], [56, width - 10])} top={46} />

  <text class="strong" y={RANKS_TOP - 28}>
    With {plural(params.clients, 'client')} (press a policy)
  </text>
  {#each result as row, index (index)}
    {const rowTop = $derived(RANKS_TOP + index * ROW_PX)}
    {#if row === shown}<rect class="band" y={rowTop} width={ranksWidth} height={ROW_PX} rx="6" />{/if}
    <text class={{ strong: row === shown }} x="6" y={rowTop + 19}>{row.label}</text>
  {/each}
  {#each ['calls', 'doneMs'] as const as column, isTime (column)}
    {const start = $derived(BARS_LEFT + isTime * columnPx)}
    {const length = $derived(linearScale([0, Math.max(...rows.map((row) => row[column]))], [0, columnPx - 12]))}
    {const least = $derived(Math.min(...result.map((row) => row[column])))}
    <text class="muted" x={start} y={RANKS_TOP - 7}>{isTime ? 'all done after' : 'calls, won and lost'}</text>
    {#each result as row, index (index)}
      <g transform="translate({start},{RANKS_TOP + index * ROW_PX})">
        <text class={{ strong: row[column] === least }} y="14">
          {(isTime ? formatDuration : formatCount)(row[column])}
          {row[column] === least && params.clients > 1 ? '· best' : ''}
        </text>
        <rect
          class={isTime ? 'waiting' : 'refused'}
          y="18"
          width={Math.max(1, length(row[column]))}
          height="7"
          opacity="0.6"
        />
        {#if !isTime}<rect class="served" y="18" width={length(params.clients)} height="7" />{/if}
      </g>
    {/each}
  {/each}
  {#each result as { policy, label }, index (index)}
    <Tap
      x={0}
      y={RANKS_TOP + index * ROW_PX}
      width={ranksWidth}
      height={ROW_PX}
      label="Look closely at: {label}"
      pressed={policy === params.closeUp}
      ontap={() => set({ closeUp: policy })}
    />
  {/each}

  <text class="strong" x={left - 40} y={top - 14}>Calls as the crowd grows</text>
  <YAxis scale={y} ticks={[0, domainOf(y)[1] / 2, domainOf(y)[1]]} {left} right={width - 10} />
  <path class="leader" d={result.map(curveOf).join('')} />
  <path class="line thick" d={curveOf(shown)} />
  <text class="halo strong" x={width - 12} y={Math.max(top + 12, y(shown.curve.at(-1)!.calls) - 12)} text-anchor="end">
    {shown.label}
  </text>
  <XAxis scale={x} y={bottom} label="clients" />
  <Handle
    x={x(params.clients)}
    y={y(shown.calls)}
    label="Clients"
    value={params.clients}
    valueText="{params.clients} clients"
    min={1}
    max={most}
    ondrag={(at) => set({ clients: clamp(Math.round(x.invert(at) / 5) * 5, 5, most) })}
    onstep={(steps) => set({ clients: params.clients + 10 * steps })}
  />
</Canvas>
