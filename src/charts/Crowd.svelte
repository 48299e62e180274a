<script lang="ts">
  // Many marks at once, as one path for each kind.
  import { MARK_KINDS, markPath, type MarkKind, type Placed } from './marks.ts';

  interface Props {
    marks: readonly Placed[];
    radius?: number;
    class?: string;
    opacity?: number;
  }
  const { marks, radius = 5, class: classes, opacity }: Props = $props();

  const paths = $derived.by(() => {
    const byKind: Partial<Record<MarkKind, string>> = {};
    for (const [kind, x, y, size = 1] of marks)
      if (size > 0) byKind[kind] = (byKind[kind] ?? '') + markPath(kind, x, y, radius * size);
    return byKind;
  });
</script>

{#each MARK_KINDS as kind (kind)}
  {#if paths[kind]}<path class={['mark', kind, classes]} d={paths[kind]} {opacity} />{/if}
{/each}
