<?xml version="1.0" encoding="UTF-8"?>
<expansion id="noir" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Noir</expansion_title>
  <card id="angel-noir">
    <title>Angel Noir</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="daredevil-noir">
    <title>Daredevil Noir</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="iron-man-noir">
    <title>Iron Man Noir</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="luke-cage-noir">
    <title>Luke Cage Noir</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="spider-man-noir">
    <title>Spider-Man Noir</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="charles-xavier-professor-of-crime" kind="mastermind">
    <title>Charles Xavier, Professor of Crime</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="the-goblin-underworld-boss" kind="mastermind">
    <title>The Goblin, Underworld Boss</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="find-the-split-personality-killer" kind="scheme">
    <title>Find the Split Personality Killer</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="silence-the-witnesses" kind="scheme">
    <title>Silence the Witnesses</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="five-families-of-crime" kind="scheme">
    <title>Five Families of Crime</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="hidden-heart-of-darkness" kind="scheme">
    <title>Hidden Heart of Darkness</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="goblins-freak-show" kind="villains">
    <title>Goblin’s Freak Show</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="x-men-noir" kind="villains">
    <title>X-Men Noir</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
