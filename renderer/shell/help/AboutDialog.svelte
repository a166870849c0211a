<script lang="ts">
  import logo from '../../../resources/icon.svg';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { CREDITS } from './credits.ts';
  import LicenceList from './LicenceList.svelte';

  interface Props {
    onclose: () => void;
  }

  const PARTS = [
    { value: 'data', label: 'Game data' },
    { value: 'libraries', label: 'Libraries and fonts' },
  ];

  const { onclose }: Props = $props();
  const about = new Live([], () => call('shell:about', {}));
  let part = $state('data');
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
  <Segmented label="Credits" value={part} options={PARTS} onchange={(chosen) => (part = chosen)} />
  <div class="credits">
    {#if part === 'data'}
      <p>
        The games belong to their publishers. Sideboard holds only facts about them, such as names and costs,
        with thanks to those who gathered them:
      </p>
      <dl>
        {#each Object.entries(CREDITS) as [subject, sources] (subject)}
          <dt>{subject}</dt>
          <dd class="soft">{sources}</dd>
        {/each}
      </dl>
      <Button onclick={() => call('shell:show-help', { address: 'data/README.md' })}>
        Show the sources in full
      </Button>
    {:else}
      <LicenceList licences={about.value?.licences ?? []} />
    {/if}
  </div>
</Dialog>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  /* Both parts fill the dialog, so that the switch between them stays where it is. */
  .credits {
    min-height: 70vh;
  }
  dl {
    display: grid;
    grid-template-columns: 9em 1fr;
    align-items: baseline;
    gap: var(--space-1) var(--space-2);
    margin-block: var(--space-2);
  }
  dt {
    font: 600 var(--text-m) var(--serif);
  }
  dd,
  .head {
    user-select: text;
  }
</style>
