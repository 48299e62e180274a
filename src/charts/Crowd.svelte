<script lang="ts">
  // Many marks at once, as one path for each kind.
  import { px } from './layout.ts';
  import { MARK_KINDS, markShape, type MarkKind, type Placed } from './marks.ts';

  interface Props {
    marks: readonly Placed[];
    radius?: number;
    class?: string;
    opacity?: number;
  }
  const { marks, radius = 5, class: classes, opacity }: Props = $props();

  const paths = $derived.by(() => {
    const byKind: Partial<Record<MarkKind, string>> = {};
    const fullSize: typeof byKind = {};
    for (const [kind, x, y, size = 1] of marks) {
      if (size <= 0) continue;
      const shape = size === 1 ? (fullSize[kind] ??= markShape(kind, radius)) : markShape(kind, radius * size);
      byKind[kind] = `${byKind[kind] ?? ''}M${px(x)},${px(y)}${shape}`;
    }
    return byKind;
  });
</script>

{#each MARK_KINDS as kind (kind)}
  {#if paths[kind]}<path class={['mark', kind, classes]} d={paths[kind]} {opacity} />{/if}
{/each}
