<?xml version="1.0" encoding="UTF-8"?>
<expansion id="BS" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Buried Secrets</expansion_title>
  <card id="jolting-crust">
    <title>Jolting Crust</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="mentite-chunk">
    <title>Mentite Chunk</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="muted-lacosite">
    <title>Muted Lacosite</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="oblivium-resin">
    <title>Oblivium Resin</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="shining-tetrite">
    <title>Shining Tetrite</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="summonite">
    <title>Summonite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="triplite-core">
    <title>Triplite Core</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="voidium-spike">
    <title>Voidium Spike</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="bottled-star">
    <title>Bottled Star</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="living-gauntlet">
    <title>Living Gauntlet</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="manifold-container">
    <title>Manifold Container</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="scholars-opus">
    <title>Scholars Opus</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="soul-cords">
    <title>Soul Cords</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="blade-of-wisdom">
    <title>Blade Of Wisdom</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="burning-current">
    <title>Burning Current</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="double-tap">
    <title>Double Tap</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="draining-touch">
    <title>Draining Touch</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="flash-of-intellect">
    <title>Flash Of Intellect</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nerve-jab">
    <title>Nerve Jab</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="precision-shot">
    <title>Precision Shot</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="psychic-eruption">
    <title>Psychic Eruption</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="stunning-force">
    <title>Stunning Force</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
