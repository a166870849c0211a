<script lang="ts">
  import { partyPlace } from '#shared/campaign/map/travel.ts';
  import { whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { isDown, partyOf } from '#shared/campaign/members.ts';
  import { useDesk } from '../desk.svelte.ts';
  import Choices from '../parts/Choices.svelte';
  import FormDialog from '../parts/FormDialog.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
  const { campaign } = desk;
  const isNew = campaign.setting.round === 0;
  const waiting = campaign.entities.filter(({ initiative }) => isNew || initiative === null);
  const placeId = partyPlace(campaign)?.id;
  const nearby = waiting.filter(
    (member) =>
      member.kind === 'monster' && !isDown(member) && (whereIs(member)?.placeId ?? undefined) === placeId,
  );
  let ids = $state(
    [...partyOf(campaign).filter((member) => waiting.includes(member)), ...nearby].map(({ id }) => id),
  );

  async function roll(): Promise<void> {
    await desk.do('campaign:join', { ids });
    desk.pick('party');
  }
</script>

<FormDialog
  title={isNew ? 'Start an encounter' : 'Join the encounter'}
  verb="Roll initiative"
  isReady={ids.length > 0}
  onsubmit={roll}
  {onclose}
>
  {#each [...campaign.groups, { id: null, name: 'Others' }] as { id, name } (id)}
    {const records = waiting.filter(({ groupId }) => groupId === id)}
    {#if records.length > 0}<Choices
        label={name}
        {records}
        {ids}
        onchange={(chosen) => (ids = chosen)}
      />{/if}
  {/each}
  {#if waiting.length === 0}<p class="soft">Everyone is in it already.</p>{/if}
</FormDialog>
