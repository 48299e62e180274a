<script lang="ts">
  import { addressOf } from '#link/address.ts';
  import type { FigureState } from '../state/figure-state.svelte.ts';
  import { labConverter } from './to-lab.ts';

  const { figure }: { figure: FigureState } = $props();

  const load = $derived(labConverter(figure.card.id));

  async function open(): Promise<void> {
    figure.fields.commit();
    // The lab may run what this figure refuses, so only a field that holds no value stands in the way.
    if (figure.fields.mistyped) return figure.fields.reveal();
    const keys = (await load!())(figure.latest);
    location.href = addressOf(
      'lab',
      figure.setting.seed === 1 || /(^|&)(sum|seed)=/.test(keys) ? keys : `${keys}&seed=${figure.setting.seed}`,
    );
  }
</script>

{#if load}<button type="button" class="button" onclick={open}>Open in the lab</button>{/if}
