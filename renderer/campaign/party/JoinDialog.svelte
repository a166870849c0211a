<script lang="ts">
  import { partyPlace } from '#shared/campaign/map/travel.ts';
  import { whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { isDown, partyOf } from '#shared/campaign/members.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Choices from '../parts/Choices.svelte';

  interface Props {
    onclose: () => void;
  }

  const MOST_BY_GROUP = 100;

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
  const sections =
    waiting.length > MOST_BY_GROUP
      ? [{ name: 'Who is in it', records: waiting }]
      : [...campaign.groups, { id: null, name: 'Others' }]
          .map(({ id, name }) => ({ name, records: waiting.filter(({ groupId }) => groupId === id) }))
          .filter(({ records }) => records.length > 0);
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
  {#each sections as { name, records }, index (index)}
    <Choices label={name} {records} {ids} onchange={(chosen) => (ids = chosen)} />
  {/each}
  {#if waiting.length === 0}<p class="soft">Everyone is in it already.</p>{/if}
</FormDialog>
