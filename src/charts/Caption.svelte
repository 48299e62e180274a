<script lang="ts">
  // The name of a part of a picture, followed by how things stand there.
  interface Props {
    x?: number;
    y: number;
    title: string;
    text: string;
    tone?: string;
  }
  const { x, y, title, text, tone = 'muted' }: Props = $props();
</script>

<text {x} {y}><tspan class="strong">{title}</tspan> <tspan class={tone} dx="3">{text}</tspan></text>
