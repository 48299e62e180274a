<script lang="ts">
  // The page that the customer gets, with one section for each dependency.
  import Mark from '#charts/Mark.svelte';
  import type { Result } from './model.ts';

  const { result, width, rowPx }: { result: Result; width: number; rowPx: number } = $props();

  const ENDINGS = { normal: 'Thank you', fallback: 'Thank you', pretend: 'Thank you', fail: 'Please try again later' };
  const boxPx = $derived(rowPx > 60 ? rowPx - 12 : rowPx - 4);
  const isEmptyCart = $derived(result.steps[1]!.met === 'pretend');
</script>

<rect class="box" x="1" y="1" width={width - 2} height={5 * rowPx + 72} rx="16" />
<text class="large strong" x="16" y="25">Checkout</text>
<path class="line" d="M{width - 42},12h4l4,12h12l3,-9h-17m2,13h.1m10,0h.1" />
{#each result.steps as step, index (index)}
  {const { met } = $derived(step)}
  <g transform="translate(8,{34 + index * rowPx + (rowPx - boxPx) / 2})">
    <rect
      class={{ fail: 'soft refused', fallback: 'line thin dashed served', pretend: 'line failed' }[met as string] ??
        'band'}
      width={width - 16}
      height={boxPx}
      rx="8"
    />
    <path class={['line', met === 'skipped' && 'faint']} transform="translate(8,{boxPx / 2 - 12})" d={step.icon} />
    <text class={met === 'skipped' ? 'muted' : 'strong'} x="40" y={boxPx / 2 - 4}>{step.heading}</text>
    {#if met === 'skipped'}
      <rect class="faint" x="40" y={boxPx / 2 + 4} width={width / 2} height="8" rx="4" />
    {:else}
      <text x="40" y={boxPx / 2 + 13}>{met === 'normal' ? step.normal : step[met].page}</text>
      {const kind = $derived(met === 'fail' ? 'refused' : met === 'pretend' ? 'failed' : 'served')}
      <Mark {kind} x={width - 29} y={boxPx / 2 - 8} />
      <text class="{kind} strong" x={width - 39} y={boxPx / 2 - 4} text-anchor="end">
        {{ normal: '', fail: 'error', fallback: 'fallback', pretend: 'untrue' }[met]}
      </text>
    {/if}
  </g>
{/each}
<rect
  class={result.verdict === 'fail' || isEmptyCart ? 'refused' : 'served'}
  x="8"
  y={5 * rowPx + 38}
  width={width - 16}
  height="28"
  rx="10"
/>
<text class="inverse strong" x={width / 2} y={5 * rowPx + 56} text-anchor="middle">
  {isEmptyCart ? 'Keep shopping' : ENDINGS[result.verdict]}
</text>
