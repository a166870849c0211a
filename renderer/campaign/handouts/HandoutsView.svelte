<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { byId, freeName } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import HandoutEditor from './HandoutEditor.svelte';

  const FIRST_TEMPLATE =
    'heading 1 "A new handout"\nparagraph "Written on " $date "."\n\nfor hero in party\n  item hero.name\nend';

  const desk = useDesk();
  const { handouts } = $derived(desk.campaign);
  const handout = $derived(byId(handouts, desk.pickedId) ?? handouts[0]);

  const add = async (): Promise<void> =>
    desk.pick(
      'handouts',
      await desk.add('handouts', { name: freeName('Handout', handouts), template: FIRST_TEMPLATE }),
    );
  const open = async (): Promise<void> =>
    desk.pick('handouts', (await desk.do('campaign:add-templates', {})) ?? handout?.id);
</script>

{#if handout}
  {#key handout.id}
    <HandoutEditor {handout}>
      <RecordSelect
        hideLabel
        label="Handout"
        value={handout.id}
        records={handouts}
        onchange={(id) => desk.pick('handouts', id)}
      />
      <IconButton icon={Plus} label="New handout" onclick={add} />
      <IconButton icon={FileUp} label="Add template files" onclick={open} />
    </HandoutEditor>
  {/key}
{:else}
  <EmptyState
    icon={ScrollText}
    title="No handout yet"
    text="A letter, a character sheet or a report, filled in from the campaign."
  >
    <Button kind="primary" icon={Plus} onclick={add}>New handout</Button>
    <Button icon={FileUp} onclick={open}>Add template files</Button>
  </EmptyState>
{/if}
