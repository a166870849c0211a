<!-- Black on white in both themes, since not every camera reads it the other way round. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { encodeText } from '#shared/core/text.ts';

  interface Props {
    text: string;
    label: string;
  }

  /** What the largest code holds. */
  const MOST_BYTES = 2953;
  const QUIET_ZONE = 4;

  const { text, label }: Props = $props();
  const code = $derived(
    encodeText(text).length <= MOST_BYTES ? encode(text, { border: QUIET_ZONE, boostEcc: true }) : null,
  );
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <svg role="img" aria-label={label} viewBox="0 0 {code.size} {code.size}" shape-rendering="crispEdges">
    <path d={squares} />
  </svg>
{:else}
  <p class="soft">This is too long for a QR code.</p>
{/if}

<style>
  svg {
    display: block;
    width: var(--qr-size, 240px);
    max-width: 100%;
    margin-inline: auto;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
