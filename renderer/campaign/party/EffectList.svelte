<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { byId, type Effect } from '#shared/campaign/campaign.ts';
  import { describePhase, phaseOf } from '#shared/campaign/effects.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';
  import EffectDialog from './EffectDialog.svelte';

  interface Props {
    /** Whom a new effect is on, to begin with. */
    targetId?: number;
  }

  const { targetId }: Props = $props();
  const desk = useDesk();
  const { effects, entities } = $derived(desk.campaign);
  const { now } = $derived(desk);
  const ended = $derived(effects.filter((effect) => phaseOf(effect, now) === 'ended'));
  let editing = $state.raw<Effect | 'new' | null>(null);

  function whom({ affectedIds, states, secret }: Effect): string {
    const names = affectedIds.flatMap((id) => byId(entities, id)?.name ?? []);
    return [listed(names, 3), states, secret && 'Secret'].filter(Boolean).join(' · ');
  }
</script>

<Panel title="Effects">
  {#snippet actions()}
    {#if ended.length > 0}<Button
        kind="quiet"
        onclick={() => desk.remove('effects', ...ended.map(({ id }) => id))}
      >
        Clear ended
      </Button>{/if}
    <Button icon={WandSparkles} onclick={() => (editing = 'new')}>New effect</Button>
  {/snippet}
  {#if effects.length === 0}
    <p class="soft">A spell, a poison or a storm. It begins and ends by the clock.</p>
  {:else}
    <LongList label="Effects" items={effects} keyOf={({ id }) => id}>
      {#snippet row(effect)}<div class="line">
          <p class="grow"><b>{effect.name}</b> <span class="soft">{whom(effect)}</span></p>
          <span class="chip" data-tone={phaseOf(effect, now) === 'active' ? 'gem' : ''}>
            {describePhase(effect, desk.campaign)}
          </span>
          <IconButton small icon={Pencil} label="Edit {effect.name}" onclick={() => (editing = effect)} />
          <IconButton
            small
            icon={Trash}
            label="Remove {effect.name}"
            onclick={() => desk.remove('effects', effect.id)}
          />
        </div>{/snippet}
    </LongList>
  {/if}
</Panel>

{#if editing}<EffectDialog
    effect={editing === 'new' ? null : editing}
    {targetId}
    onclose={() => (editing = null)}
  />{/if}
