<script lang="ts">
  import type { Licence } from '#shared/calls/shell.ts';

  interface Props {
    licences: Licence[];
  }

  const { licences }: Props = $props();
</script>

<ul aria-label="Libraries and fonts">
  {#each licences as { name, version, identifier, text }, index (index)}
    <li>
      <details name="licence">
        <summary>
          {name} <span class="soft figures">{version}</span> <span class="soft kind">{identifier}</span>
        </summary>
        <pre class="soft">{text ?? `Its makers name the licence ${identifier}, and ship no text of it.`}</pre>
      </details>
    </li>
  {/each}
</ul>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 6px 0;
    font-weight: 550;
    cursor: pointer;
  }
  summary::marker {
    color: var(--accent);
  }
  span {
    font-weight: 400;
  }
  .kind {
    float: right;
  }
  pre {
    padding-bottom: var(--space-2);
    font-family: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
