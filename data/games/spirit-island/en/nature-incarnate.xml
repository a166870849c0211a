<?xml version="1.0" encoding="UTF-8"?>
<expansion id="nature-incarnate" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Nature Incarnate</expansion_title>
  <card id="ember-eyed-behemoth">
    <title>Ember-Eyed Behemoth</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="hearth-vigil">
    <title>Hearth-Vigil</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="towering-roots-of-the-jungle">
    <title>Towering Roots of the Jungle</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="breath-of-darkness-down-your-spine">
    <title>Breath of Darkness Down Your Spine</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="relentless-gaze-of-the-sun">
    <title>Relentless Gaze of the Sun</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="wandering-voice-keens-delirium">
    <title>Wandering Voice Keens Delirium</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="wounded-waters-bleeding">
    <title>Wounded Waters Bleeding</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="dances-up-earthquakes">
    <title>Dances Up Earthquakes</title>
    <price />
    <sb:types>Very high complexity</sb:types>
    <sb:tags>very-high</sb:tags>
  </card>
  <sb:extra id="habsburg-mining-expedition-level-0" kind="adversary">
    <title>Habsburg Mining Expedition level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-1" kind="adversary">
    <title>Habsburg Mining Expedition level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-2" kind="adversary">
    <title>Habsburg Mining Expedition level 2</title>
    <price>4</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-3" kind="adversary">
    <title>Habsburg Mining Expedition level 3</title>
    <price>5</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-4" kind="adversary">
    <title>Habsburg Mining Expedition level 4</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-5" kind="adversary">
    <title>Habsburg Mining Expedition level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="habsburg-mining-expedition-level-6" kind="adversary">
    <title>Habsburg Mining Expedition level 6</title>
    <price>10</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>habsburg-mining-expedition</sb:tags>
  </sb:extra>
  <sb:extra id="destiny-unfolds" kind="scenario">
    <title>Destiny Unfolds</title>
    <price>-1</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="surges-of-colonization" kind="scenario">
    <title>Surges of Colonization</title>
    <price>2</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
</expansion>
