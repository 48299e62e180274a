<script lang="ts">
  import { sum } from 'd3-array';
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, px } from '#charts/layout.ts';
  import { boxPath } from '#charts/paths.ts';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import Tap from '#charts/Tap.svelte';
  import { shorten, textWidth } from '#charts/text.ts';
  import { formatAvailability, formatDowntime } from '#quantities/downtime-text.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const TOP = 26;
  const PILL_PX = 72;
  const narrow = $derived(isNarrow(width));
  const pitch = $derived(narrow ? 56 : 42);
  const left = $derived(narrow ? 0 : 208);
  const pillLeft = $derived(narrow ? width - PILL_PX - 1 : left - PILL_PX - 14);
  const barOffset = $derived(narrow ? 31 : 11);
  const totalTop = $derived(TOP + params.dependencies.length * pitch + 6);
  const totalY = $derived(totalTop + barOffset);
  const { spenders, lostMs, allowanceMs } = $derived(result);

  const most = mostOfRuns(() => [result, peer?.result]);
  // Fallbacks are left out of the scale, so that adding one visibly shortens the stair.
  const reachMs = $derived(most((run) => [1.1 * run.allowanceMs, sum(run.spenders, ({ ownMs }) => ownMs)]));
  const x = $derived(linearScale([0, reachMs], [left, width]));
  const limitX = $derived(x(allowanceMs));
  const steps = $derived.by(() => {
    const shrink = lostMs / (sum(spenders, ({ passedOnMs }) => passedOnMs) || 1);
    let spentMs = 0;
    return spenders.map(({ ownMs, passedOnMs, hasExtraNine }) => ({
      from: x(spentMs),
      unhelped: x(spentMs + ownMs * (shrink || 1)),
      until: x((spentMs += passedOnMs * shrink)),
      words:
        (passedOnMs < ownMs ? 'cut to ' : '') +
        formatDowntime(passedOnMs) +
        (hasExtraNine ? '' : ', no\u00a0extra\u00a0nine'),
      hasExtraNine,
    }));
  });

  function toggle(index: number): void {
    const row = params.dependencies[index]!;
    set({ dependencies: params.dependencies.with(index, { ...row, fallback: !row.fallback }) });
  }
</script>

<Canvas {width} height={totalY + 42} label="What each dependency spends of the allowance for 30 days">
  <path class="served" opacity="0.1" d={boxPath(left, limitX, TOP - 4, totalY + 22)} />
  <path class="line served" d="M{limitX},{TOP - 8}V{totalY + 22}" />
  <Label class="served strong" text="allowance: {formatDowntime(allowanceMs)}" x={limitX} y={12} anchor="middle" />
  {#each params.dependencies as { name, availability, fallback }, index (index)}
    {const { from, until, unhelped, words, hasExtraNine } = $derived(steps[index]!)}
    {const top = $derived(TOP + index * pitch)}
    {const y = $derived(top + barOffset)}
    {const level = $derived(formatAvailability(availability, 6))}
    {const [before, after] = $derived([from - left - 6, width - unhelped - 6])}
    {const isAfter = $derived(textWidth(words) <= after || after >= before)}
    {const room = $derived(Math.max(isAfter ? after : before, 0.62 * textWidth(words)))}
    {const pill = $derived({ x: pillLeft, y: top + (narrow ? 1 : 7), width: PILL_PX, height: 24 })}
    <text class="strong halo" y={top + 17}>
      {shorten(name, narrow ? pillLeft - textWidth(level) - 14 : pillLeft - 6)}
      <tspan class="muted" font-weight="400" x={narrow ? undefined : 0} dy={narrow ? 0 : 15}>{level}</tspan>
    </text>
    <Tap {...pill} label="Fallback for {name}" pressed={fallback} ontap={() => toggle(index)}>
      <rect class={fallback ? 'ink' : 'box thin'} {...pill} rx="6" />
      <text class={{ inverse: fallback }} x={pill.x + PILL_PX / 2} y={pill.y + 16} text-anchor="middle">
        {fallback ? 'fallback' : 'critical'}
      </text>
    </Tap>
    {#if fallback}<rect class="line thin dashed failed" x={from} {y} width={px(unhelped - from)} height="16" />{/if}
    <rect class="failed" opacity={hasExtraNine ? 0.5 : 1} x={from} {y} width={px(until - from)} height="16" />
    {#if !narrow}<path class="leader" d="M{until},{y + 16}v{pitch - 16 + (index === steps.length - 1 ? 6 : 0)}" />{/if}
    <Label
      class="halo {hasExtraNine ? 'muted' : 'failed strong'}"
      text={words}
      x={isAfter ? unhelped + 6 : from - 6}
      y={y + (textWidth(words) > room ? 5 : 12)}
      maxWidth={room}
      breaks={limitX}
      anchor={isAfter ? 'start' : 'end'}
    />
  {/each}
  <path class="grid" d="M0,{totalTop - 2}H{width}" />
  <text class="strong halo" y={totalTop + (narrow ? 19 : 24)}>Together {formatAvailability(result.ceiling)}</text>
  <path class="served" d={boxPath(left, limitX, totalY, totalY + 16)} />
  <path class="failed" d={boxPath(left, x(lostMs), totalY, totalY + 16)} />
  {#if lostMs > allowanceMs}<path class="line inverse" d="M{limitX},{totalY}v16" />{/if}
  <Label
    class="strong {lostMs > allowanceMs ? 'failed' : 'served'}"
    text="{formatDowntime(Math.abs(lostMs - allowanceMs))} {lostMs > allowanceMs ? 'over' : 'left for you'}"
    x={(x(lostMs) + limitX) / 2}
    y={totalY + 36}
    anchor="middle"
  />
</Canvas>
