<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { formatMoment, secondsOf } from '#shared/campaign/calendar.ts';
  import { byId } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ShortList from '../../ui/ShortList.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import MomentField from '../parts/MomentField.svelte';

  const desk = useDesk();
  const entries = $derived(
    desk.campaign.journal
      .map((entry) => ({ ...entry, seconds: secondsOf(entry.at) }))
      .sort((a, b) => b.seconds - a.seconds || b.id - a.id),
  );
  let text = $state('');
  let editedId = $state<number | null>(null);
  const edited = $derived(byId(entries, editedId));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const entry = { at: desk.campaign.setting.clock, text };
    text = '';
    await desk.add('journal', entry);
  }
</script>

<Panel title="Journal">
  <form class="entry" {onsubmit}>
    <TextField hideLabel label="What happens now" placeholder="What happens now?" bind:value={text} />
    <Button type="submit" disabled={!text.trim()}>Write</Button>
  </form>
  {#if entries.length > 0}
    <ShortList items={entries}>
      {#snippet row(entry)}
        {const when = $derived(formatMoment(entry.seconds, desk.rules))}
        <div class="line">
          <div class="grow">
            <p class="soft">{when}</p>
            <p class="words">{entry.text}</p>
          </div>
          <IconButton
            small
            icon={Pencil}
            label="Edit the entry of {when}"
            onclick={() => (editedId = entry.id)}
          />
          <IconButton
            small
            icon={Trash}
            label="Remove the entry of {when}"
            onclick={() => desk.remove('journal', entry.id)}
          />
        </div>
      {/snippet}
    </ShortList>
  {/if}
</Panel>

{#if edited}
  <div style:--dialog-width="480px" style:display="contents">
    <Dialog title="Journal entry" onclose={() => (editedId = null)}>
      <Field
        live
        rows={4}
        label="Text"
        value={edited.text}
        onsave={(typed, isTyping) => desk.change('journal', edited.id, { text: typed }, isTyping)}
      />
      <MomentField value={edited.at} onsave={(at) => desk.change('journal', edited.id, { at })} />
    </Dialog>
  </div>
{/if}

<style>
  .words {
    white-space: pre-wrap;
    user-select: text;
  }
</style>
