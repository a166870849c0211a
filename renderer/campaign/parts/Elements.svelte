<!-- The elements of a map or a handout. They are made one by one, so no text is ever parsed as markup. -->
<script lang="ts">
  import { isElement, type XmlElement } from '#shared/core/xml/tree.ts';
  import { patchSvg } from './patch-svg.ts';

  interface Props {
    tree: XmlElement;
    /** A window cannot go anywhere, so a link is the caller's to follow. */
    onlink?: (address: string) => void;
  }

  const { tree, onlink }: Props = $props();

  function onclick(event: MouseEvent): void {
    const address = (event.target as Element).closest('a')?.getAttribute('href');
    if (!address) return;
    event.preventDefault();
    onlink?.(address);
  }
</script>

{#snippet written(node: XmlElement)}
  {#if node.name === 'svg'}<svg {@attach (svg: SVGSVGElement) => patchSvg(svg, node)}
    ></svg>{:else if node.children.length === 0}<svelte:element
      this={node.name}
      {...node.attributes}
    />{:else}<svelte:element this={node.name} {...node.attributes}>
      {#each node.children as child, index (index)}{#if isElement(child)}{@render written(
            child,
          )}{:else}{child}{/if}{/each}
    </svelte:element>{/if}
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only hears the links in it) -->
<div {onclick}>{@render written(tree)}</div>

<style>
  div {
    display: contents;
  }
</style>
