<!-- A handout as it will print, which is on paper in either theme. -->
<script lang="ts" module>
  import { PAGE_STYLE } from '#shared/campaign/handout/style.ts';

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.handout-paper { ${PAGE_STYLE} }`);
  document.adoptedStyleSheets.push(sheet);
</script>

<script lang="ts">
  import type { XmlElement } from '#shared/core/xml/tree.ts';
  import { copyText } from '../../core/clipboard.ts';
  import Tree from './Tree.svelte';

  interface Props {
    label: string;
    article: XmlElement;
  }

  const { label, article }: Props = $props();
  let paper: HTMLElement;

  function follow(address: string): void {
    if (address.startsWith('#'))
      paper.querySelector(`[id="${CSS.escape(address.slice(1))}"]`)?.scrollIntoView();
    else void copyText(address, 'the link’s address');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section bind:this={paper} class="handout-paper" aria-label={label} tabindex="0">
  <Tree tree={article} onlink={follow} />
</section>

<style>
  section {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 1.5em 2em;
    overflow: auto;
    border-radius: var(--radius);
    background: light-dark(#fffdf7, #efe6d2);
    box-shadow: var(--shadow);
    user-select: text;
  }
</style>
