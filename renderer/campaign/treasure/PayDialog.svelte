<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { announce, optionsOf, useDesk } from '../desk.svelte.ts';
  import FormDialog from '../parts/FormDialog.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
  const options = optionsOf(desk.campaign.purses, 'Someone else');
  const form = $state({ fromId: options[1]?.value ?? 0, toId: 0, amount: '', text: '' });

  async function pay(): Promise<void> {
    const change = await desk.do('campaign:pay', {
      ...form,
      fromId: form.fromId || null,
      toId: form.toId || null,
    });
    if (change) announce([change]);
  }
</script>

<FormDialog
  title="Pay"
  verb="Pay"
  isReady={form.amount.trim() !== '' && form.fromId !== form.toId}
  onsubmit={pay}
  {onclose}
>
  <div class="columns">
    <Select label="From" value={form.fromId} {options} onchange={(id) => (form.fromId = id)} />
    <Select label="To" value={form.toId} {options} onchange={(id) => (form.toId = id)} />
  </div>
  <div class="columns">
    <TextField
      label="Amount"
      bind:value={form.amount}
      placeholder={desk.rules.standard === 'gold' ? '3gp 5sp' : '$4.50'}
      autofocus
    />
    <TextField label="For" bind:value={form.text} placeholder="Rope and lamp oil" />
  </div>
  <p class="soft">The purse hands over the coins that come closest, and takes its change.</p>
</FormDialog>
