<script lang="ts">
  import logo from '../../../resources/icon.svg';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { CREDITS } from './credits.ts';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const about = new Live([], () => call('shell:about', {}));
</script>

<Dialog title="About Sideboard" {onclose}>
  <div class="head">
    <img src={logo} alt="" width="64" height="64" />
    <div>
      <p>An offline companion for tabletop gamers.</p>
      {#if about.value}<p class="soft">
          Version {about.value.version}, on Electron {about.value.electron}
        </p>{/if}
    </div>
  </div>
  <p>
    The games belong to their publishers. Sideboard holds only facts about them, such as names and costs, with
    thanks to those who gathered them:
  </p>
  <dl>
    {#each Object.entries(CREDITS) as [subject, sources] (subject)}
      <dt>{subject}</dt>
      <dd class="soft">{sources}</dd>
    {/each}
  </dl>
  <details>
    <summary>Licences of the libraries and fonts</summary>
    <pre class="soft">{about.value?.licences}</pre>
  </details>
</Dialog>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  dl {
    display: grid;
    grid-template-columns: 9em 1fr;
    align-items: baseline;
    gap: var(--space-1) var(--space-2);
  }
  dt {
    font: 600 var(--text-m) var(--serif);
  }
  dd,
  pre,
  .head {
    user-select: text;
  }
  summary {
    color: var(--accent);
    font-weight: 550;
    cursor: pointer;
  }
  pre {
    margin-top: var(--space-1);
    font-family: inherit;
    white-space: pre-wrap;
  }
</style>
