<script lang="ts">
  interface Props {
    value: string | number;
    /** What the number is, for screen readers: `Price`. */
    label: string;
    dark?: boolean;
  }

  const { value, label, dark = false }: Props = $props();
</script>

<span class={{ dark }} role="img" aria-label="{label} {value}">{value}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.8em;
    height: 1.8em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--brass);
    box-shadow:
      inset 0 0 0 0.09em rgb(120 80 10 / 55%),
      inset 0 0 0 0.17em rgb(255 244 205 / 55%);
    color: var(--on-brass);
    font: 700 1em / 1 var(--serif);
    white-space: nowrap;
  }
  .dark {
    background: #26303a;
    box-shadow:
      inset 0 0 0 0.08em #aab4bd,
      inset 0 0 0 0.16em #10151a;
    color: #fff;
  }
</style>
