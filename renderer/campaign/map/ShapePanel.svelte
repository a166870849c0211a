<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Shape } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import { COLOURS, FILLABLE, TOOLS } from './tools.ts';

  interface Props {
    shape: Shape;
    onlink: (address: string) => void;
  }

  const { shape, onlink }: Props = $props();
  const desk = useDesk();
  const save = (fields: Partial<Shape>, isTyping = false): unknown =>
    desk.change('shapes', shape.id, fields, isTyping);
  const targets = $derived([
    ...desk.campaign.places.map(({ id, name }) => ({ value: `#place-${id}`, label: `Place: ${name}` })),
    ...desk.campaign.handouts.map(({ id, name }) => ({ value: `#handout-${id}`, label: `Handout: ${name}` })),
  ]);
  const isOwn = $derived(targets.some(({ value }) => value === shape.link));
  const colours = $derived(
    COLOURS.some(({ value }) => value === shape.colour)
      ? COLOURS
      : [...COLOURS, { value: shape.colour, label: shape.colour }],
  );
</script>

<Panel title={TOOLS[shape.kind].name}>
  {#snippet actions()}<IconButton
      small
      icon={Trash}
      label="Remove the drawing"
      onclick={() => desk.remove('shapes', shape.id)}
    />{/snippet}
  <Field live label="Label" value={shape.text} onsave={(text, isTyping) => save({ text }, isTyping)} />
  {#if shape.kind !== 'picture'}<Select
      label="Colour"
      value={shape.colour}
      options={colours}
      onchange={(colour) => save({ colour })}
    />{/if}
  {#if FILLABLE.includes(shape.kind)}<Checkbox
      label="Filled"
      checked={shape.fill}
      onchange={(fill) => save({ fill })}
    />{/if}
  <Checkbox label="Secret from the players" checked={shape.secret} onchange={(secret) => save({ secret })} />
  <Select
    label="Links to"
    value={isOwn ? shape.link : ''}
    options={[{ value: '', label: 'A web address, or nothing' }, ...targets]}
    onchange={(link) => save({ link })}
  />
  {#if !isOwn}<Field
      hideLabel
      label="Web address"
      placeholder="https://"
      value={shape.link}
      onsave={(link) => save({ link })}
    />{/if}
  {#if shape.link}<Button onclick={() => onlink(shape.link)}>
      {isOwn ? 'Follow the link' : 'Copy the address'}
    </Button>{/if}
</Panel>
