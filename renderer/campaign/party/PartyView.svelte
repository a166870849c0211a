<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { byId } from '#shared/campaign/campaign.ts';
  import { turnOrder } from '#shared/campaign/members.ts';
  import { matcher } from '#shared/core/fold.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';
  import Later from '../parts/Later.svelte';
  import LongList from '../parts/LongList.svelte';
  import Split from '../parts/Split.svelte';
  import EffectList from './EffectList.svelte';
  import GroupsDialog from './GroupsDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import MemberForm from './MemberForm.svelte';
  import MemberRow from './MemberRow.svelte';
  import NewMemberDialog from './NewMemberDialog.svelte';

  const MOST_WITHOUT_SEARCH = 40;

  const desk = useDesk();
  const { setting, entities, groups } = $derived(desk.campaign);
  const isFighting = $derived(setting.round > 0);
  let query = $state('');
  /** Each section as its heading and then its members, in one list so that it can be virtual. */
  const rows = $derived.by(() => {
    const matches = matcher(query);
    const found = query === '' ? entities : entities.filter(({ name }) => matches(name));
    const byGroup = Map.groupBy(
      found.filter(({ initiative }) => !isFighting || initiative === null),
      ({ groupId }) => groupId,
    );
    return [
      { key: 'order', heading: 'Turn order', members: isFighting ? turnOrder({ entities: found }) : [] },
      ...[...groups, { id: null, name: 'Others' }].map(({ id, name }) => ({
        key: `group ${id}`,
        heading: name,
        members: byGroup.get(id) ?? [],
      })),
    ].flatMap((section) => (section.members.length > 0 ? [section, ...section.members] : []));
  });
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
      {#if isFighting}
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
      {#if !isFighting}<Button kind="quiet" onclick={() => (asking = 'groups')}>Groups</Button>{/if}
      <Button icon={Plus} onclick={() => (asking = 'member')}>Add</Button>
    </div>
    {#if entities.length > MOST_WITHOUT_SEARCH || query}<div>
        <SearchField label="Search by name" bind:value={query} />
      </div>{/if}
    <div class="members">
      <LongList
        label="Everyone"
        items={rows}
        keyOf={(item) => ('key' in item ? item.key : item.id)}
        shownKey={picked.id}
      >
        {#snippet row(item)}
          {#if 'heading' in item}
            <h2 class="eyebrow">{item.heading}</h2>
          {:else}
            <MemberRow member={item} isPicked={item.id === picked.id} />
          {/if}
        {/snippet}
      </LongList>
      {#if rows.length === 0}<p class="soft">Nobody has that name.</p>{/if}
    </div>
    <EffectList targetId={picked.id} />
    {#snippet side()}
      {#key picked.id}<Later frames={2}><MemberForm member={picked} /></Later>{/key}
    {/snippet}
  </Split>
{/if}

{#if asking === 'member'}<NewMemberDialog {onclose} />{/if}
{#if asking === 'join'}<JoinDialog {onclose} />{/if}
{#if asking === 'groups'}<GroupsDialog {onclose} />{/if}

<style>
  .members {
    margin-top: calc(-1 * var(--space-2));
    --long-list-height: max(240px, 100vh - 340px);
  }
  h2,
  p.soft {
    padding: var(--space-2) 0 var(--space-half);
  }
</style>
