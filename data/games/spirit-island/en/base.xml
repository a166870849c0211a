<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Spirit Island</expansion_title>
  <card id="lightnings-swift-strike">
    <title>Lightning’s Swift Strike</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="river-surges-in-sunlight">
    <title>River Surges in Sunlight</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="shadows-flicker-like-flame">
    <title>Shadows Flicker Like Flame</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="vital-strength-of-the-earth">
    <title>Vital Strength of the Earth</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="a-spread-of-rampant-green">
    <title>A Spread of Rampant Green</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="thunderspeaker">
    <title>Thunderspeaker</title>
    <price />
    <sb:types>Moderate complexity</sb:types>
    <sb:tags>moderate</sb:tags>
  </card>
  <card id="bringer-of-dreams-and-nightmares">
    <title>Bringer of Dreams and Nightmares</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="oceans-hungry-grasp">
    <title>Ocean’s Hungry Grasp</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <sb:extra id="brandenburg-prussia-level-0" kind="adversary">
    <title>Brandenburg-Prussia level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-1" kind="adversary">
    <title>Brandenburg-Prussia level 1</title>
    <price>2</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-2" kind="adversary">
    <title>Brandenburg-Prussia level 2</title>
    <price>4</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-3" kind="adversary">
    <title>Brandenburg-Prussia level 3</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-4" kind="adversary">
    <title>Brandenburg-Prussia level 4</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-5" kind="adversary">
    <title>Brandenburg-Prussia level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="brandenburg-prussia-level-6" kind="adversary">
    <title>Brandenburg-Prussia level 6</title>
    <price>10</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>brandenburg-prussia</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-0" kind="adversary">
    <title>England level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-1" kind="adversary">
    <title>England level 1</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-2" kind="adversary">
    <title>England level 2</title>
    <price>4</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-3" kind="adversary">
    <title>England level 3</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-4" kind="adversary">
    <title>England level 4</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-5" kind="adversary">
    <title>England level 5</title>
    <price>9</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="england-level-6" kind="adversary">
    <title>England level 6</title>
    <price>11</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>england</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-0" kind="adversary">
    <title>Sweden level 0</title>
    <price>1</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-1" kind="adversary">
    <title>Sweden level 1</title>
    <price>2</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-2" kind="adversary">
    <title>Sweden level 2</title>
    <price>3</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-3" kind="adversary">
    <title>Sweden level 3</title>
    <price>5</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-4" kind="adversary">
    <title>Sweden level 4</title>
    <price>6</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-5" kind="adversary">
    <title>Sweden level 5</title>
    <price>7</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="sweden-level-6" kind="adversary">
    <title>Sweden level 6</title>
    <price>8</price>
    <sb:types>Adversary</sb:types>
    <sb:tags>sweden</sb:tags>
  </sb:extra>
  <sb:extra id="no-scenario" kind="scenario">
    <title>No scenario</title>
    <price>0</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="blitz" kind="scenario">
    <title>Blitz</title>
    <price>0</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="guard-the-isles-heart" kind="scenario">
    <title>Guard the Isle’s Heart</title>
    <price>0</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="rituals-of-terror" kind="scenario">
    <title>Rituals of Terror</title>
    <price>3</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="dahan-insurrection" kind="scenario">
    <title>Dahan Insurrection</title>
    <price>4</price>
    <sb:types>Scenario</sb:types>
  </sb:extra>
  <sb:extra id="no-adversary" kind="adversary">
    <title>No adversary</title>
    <price>0</price>
    <sb:types>Adversary</sb:types>
  </sb:extra>
  <sb:extra id="board-a" kind="board">
    <title>Board A</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
  <sb:extra id="board-b" kind="board">
    <title>Board B</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
  <sb:extra id="board-c" kind="board">
    <title>Board C</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
  <sb:extra id="board-d" kind="board">
    <title>Board D</title>
    <price />
    <sb:types>Board</sb:types>
  </sb:extra>
</expansion>
