<!-- Which files make a card game, and where they are published. -->
<script lang="ts">
  const FILES = [
    ['Magic', 'The “Default Cards” file from scryfall.com/docs/api/bulk-data, or Cockatrice’s cards.xml'],
    ['Pokémon', 'The folders cards/en and sets from github.com/PokemonTCG/pokemon-tcg-data'],
    ['Netrunner', 'The folder pack and packs.json from github.com/NetrunnerDB/netrunner-cards-json'],
    ['Arkham Horror', 'The list at arkhamdb.com/api/public/cards, saved as a file'],
    ['Star Wars CCG', 'Light.json and Dark.json from github.com/swccgpc/swccg-card-json'],
    [
      'Other games',
      'The folder or zip of a LackeyCCG plugin (lackeyccg.com, GitHub) or of an OCTGN game (octgn.net)',
    ],
    ['Your own', 'Any table saved as CSV, with a row of headings and then a row for each card'],
  ];
</script>

<p class="soft">
  Sideboard comes with nobody’s card text or pictures. Download a game’s files, and drop them on this window.
</p>
<dl>
  {#each FILES as [game, files] (game)}
    <dt>{game}</dt>
    <dd>{files}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-half) var(--space-2);
    font-size: var(--text-s);
    text-align: left;
  }
  dt {
    font-weight: 600;
  }
  dd {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
