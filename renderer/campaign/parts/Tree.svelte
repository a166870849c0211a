<!-- Shows a map or a handout, with its pictures from the library. -->
<script lang="ts">
  import { withPictures } from '#shared/campaign/pictures.ts';
  import type { XmlElement } from '#shared/core/xml/tree.ts';
  import Elements from './Elements.svelte';
  import { pictureAddress } from './pictures.svelte.ts';

  interface Props {
    tree: XmlElement;
    onlink?: (address: string) => void;
  }

  const { tree, onlink }: Props = $props();
</script>

<Elements tree={withPictures(tree, pictureAddress)} {onlink} />
