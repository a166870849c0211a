<?xml version="1.0" encoding="UTF-8"?>
<expansion id="branch-and-claw" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Branch &amp; Claw</expansion_title>
  <card id="keeper-of-the-forbidden-wilds">
    <title>Keeper of the Forbidden Wilds</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="sharp-fangs-behind-the-leaves">
    <title>Sharp Fangs Behind the Leaves</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <sb:extra id="france-level-0" kind="adversary">
    <title>France level 0</title>
    <price>2</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-1" kind="adversary">
    <title>France level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-2" kind="adversary">
    <title>France level 2</title>
    <price>5</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-3" kind="adversary">
    <title>France level 3</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-4" kind="adversary">
    <title>France level 4</title>
    <price>8</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-5" kind="adversary">
    <title>France level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="france-level-6" kind="adversary">
    <title>France level 6</title>
    <price>10</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>france</sb:tags>
  </sb:extra>
  <sb:extra id="second-wave" kind="scenario">
    <title>Second Wave</title>
    <price>1</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="powers-long-forgotten" kind="scenario">
    <title>Powers Long Forgotten</title>
    <price>1</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="ward-the-shores" kind="scenario">
    <title>Ward the Shores</title>
    <price>2</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="rituals-of-the-destroying-flame" kind="scenario">
    <title>Rituals of the Destroying Flame</title>
    <price>3</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
</expansion>
