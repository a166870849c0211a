<script lang="ts">
  interface Props {
    text: string;
  }

  const { text }: Props = $props();
</script>

<p class={{ soft: !text }}>{text || 'The package does not describe its rules.'}</p>

<style>
  p {
    max-width: 72ch;
    font-size: 0.9375rem;
    line-height: 1.55;
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
