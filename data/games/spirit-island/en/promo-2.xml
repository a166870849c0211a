<?xml version="1.0" encoding="UTF-8"?>
<expansion id="promo-2" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Promo Pack 2</expansion_title>
  <card id="downpour-drenches-the-world">
    <title>Downpour Drenches the World</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="finder-of-paths-unseen">
    <title>Finder of Paths Unseen</title>
    <price />
    <sb:types>Very high complexity</sb:types>
    <sb:tags>very-high</sb:tags>
  </card>
  <sb:extra id="scotland-level-0" kind="adversary">
    <title>Scotland level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-1" kind="adversary">
    <title>Scotland level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-2" kind="adversary">
    <title>Scotland level 2</title>
    <price>4</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-3" kind="adversary">
    <title>Scotland level 3</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-4" kind="adversary">
    <title>Scotland level 4</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-5" kind="adversary">
    <title>Scotland level 5</title>
    <price>8</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="scotland-level-6" kind="adversary">
    <title>Scotland level 6</title>
    <price>10</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>scotland</sb:tags>
  </sb:extra>
  <sb:extra id="a-diversity-of-spirits" kind="scenario">
    <title>A Diversity of Spirits</title>
    <price>0</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="varied-terrains" kind="scenario">
    <title>Varied Terrains</title>
    <price>2</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
</expansion>
