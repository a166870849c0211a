<?xml version="1.0" encoding="UTF-8"?>
<expansion id="jagged-earth" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>Jagged Earth</expansion_title>
  <card id="grinning-trickster-stirs-up-trouble">
    <title>Grinning Trickster Stirs Up Trouble</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="lure-of-the-deep-wilderness">
    <title>Lure of the Deep Wilderness</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="many-minds-move-as-one">
    <title>Many Minds Move as One</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="shifting-memory-of-ages">
    <title>Shifting Memory of Ages</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="stones-unyielding-defiance">
    <title>Stone’s Unyielding Defiance</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="volcano-looming-high">
    <title>Volcano Looming High</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="shroud-of-silent-mist">
    <title>Shroud of Silent Mist</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="vengeance-as-a-burning-plague">
    <title>Vengeance as a Burning Plague</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="fractured-days-split-the-sky">
    <title>Fractured Days Split the Sky</title>
    <price />
    <sb:types>Very high complexity</sb:types>
    <sb:tags>very-high</sb:tags>
  </card>
  <card id="starlight-seeks-its-form">
    <title>Starlight Seeks Its Form</title>
    <price />
    <sb:types>Very high complexity</sb:types>
    <sb:tags>very-high</sb:tags>
  </card>
  <sb:extra id="habsburg-monarchy-level-0" kind="adversary">
    <title>Habsburg Monarchy level 0</title>
    <price>2</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-1" kind="adversary">
    <title>Habsburg Monarchy level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-2" kind="adversary">
    <title>Habsburg Monarchy level 2</title>
    <price>5</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-3" kind="adversary">
    <title>Habsburg Monarchy level 3</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-4" kind="adversary">
    <title>Habsburg Monarchy level 4</title>
    <price>8</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-5" kind="adversary">
    <title>Habsburg Monarchy level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-monarchy-level-6" kind="adversary">
    <title>Habsburg Monarchy level 6</title>
    <price>10</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-monarchy</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-0" kind="adversary">
    <title>Russia level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-1" kind="adversary">
    <title>Russia level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-2" kind="adversary">
    <title>Russia level 2</title>
    <price>4</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-3" kind="adversary">
    <title>Russia level 3</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-4" kind="adversary">
    <title>Russia level 4</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-5" kind="adversary">
    <title>Russia level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="russia-level-6" kind="adversary">
    <title>Russia level 6</title>
    <price>11</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>russia</sb:tags>
  </sb:extra>
  <sb:extra id="elemental-invocation" kind="scenario">
    <title>Elemental Invocation</title>
    <price>1</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="despicable-theft" kind="scenario">
    <title>Despicable Theft</title>
    <price>2</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="the-great-river" kind="scenario">
    <title>The Great River</title>
    <price>3</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="board-e" kind="board">
    <title>Board E</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
  <sb:extra id="board-f" kind="board">
    <title>Board F</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
</expansion>
