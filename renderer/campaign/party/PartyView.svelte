<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { byId } from '#shared/campaign/campaign.ts';
  import { turnOrder } from '#shared/campaign/members.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';
  import Split from '../parts/Split.svelte';
  import EffectList from './EffectList.svelte';
  import GroupsDialog from './GroupsDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import MemberForm from './MemberForm.svelte';
  import MemberRow from './MemberRow.svelte';
  import NewMemberDialog from './NewMemberDialog.svelte';

  const desk = useDesk();
  const { setting, entities, groups } = $derived(desk.campaign);
  const order = $derived(setting.round > 0 ? turnOrder(desk.campaign) : []);
  const sections = $derived(
    [
      { id: -1, name: 'Turn order', members: order },
      ...[...groups, { id: null, name: 'Others' }].map(({ id, name }) => ({
        id,
        name,
        members: entities.filter((member) => member.groupId === id && !order.includes(member)),
      })),
    ].filter(({ members }) => members.length > 0),
  );
  const picked = $derived(byId(entities, desk.pickedId) ?? byId(entities, setting.turnId) ?? entities[0]);
  let asking = $state<'member' | 'join' | 'groups' | null>(null);
  const onclose = (): null => (asking = null);

  async function nextTurn(): Promise<void> {
    announce(await desk.do('campaign:next-turn', {}));
    desk.pick('party');
  }
</script>

{#if !picked}
  <EmptyState
    icon={Users}
    title="Nobody is here yet"
    text="Add the players’ characters, and then whatever they are to meet."
  >
    <Button kind="primary" icon={Plus} onclick={() => (asking = 'member')}>Add</Button>
  </EmptyState>
{:else}
  <Split>
    <div class="across">
      {#if setting.round > 0}
        <p class="answer" role="status">Round {setting.round}</p>
        <Button kind="primary" icon={SkipForward} onclick={nextTurn}>Next turn</Button>
        <Button onclick={() => (asking = 'join')}>Join</Button>
        <Button aria-label="End the encounter" onclick={() => desk.do('campaign:end-encounter', {})}>
          End
        </Button>
      {:else}
        <Button kind="primary" icon={Swords} onclick={() => (asking = 'join')}>Start an encounter</Button>
      {/if}
      <span class="grow"></span>
      {#if setting.round === 0}<Button kind="quiet" onclick={() => (asking = 'groups')}>Groups</Button>{/if}
      <Button icon={Plus} onclick={() => (asking = 'member')}>Add</Button>
    </div>
    {#each sections as { id, name, members } (id)}
      <div>
        <h2 class="eyebrow">{name}</h2>
        <ul aria-label={name}>
          {#each members as member (member.id)}
            <MemberRow {member} isPicked={member.id === picked.id} />
          {/each}
        </ul>
      </div>
    {/each}
    <EffectList targetId={picked.id} />
    {#snippet side()}
      {#key picked.id}<MemberForm member={picked} />{/key}
    {/snippet}
  </Split>
{/if}

{#if asking === 'member'}<NewMemberDialog {onclose} />{/if}
{#if asking === 'join'}<JoinDialog {onclose} />{/if}
{#if asking === 'groups'}<GroupsDialog {onclose} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-half);
    margin-top: var(--space-1);
  }
</style>
