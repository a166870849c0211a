<?xml version="1.0" encoding="UTF-8"?>
<expansion id="promos" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1230</preference>
  <expansion_title>Promos</expansion_title>
  <card id="black-market">
    <title>Marché noir</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>black-market-deck</sb:needs>
  </card>
  <card id="captain">
    <title>Capitaine</title>
    <price>6</price>
    <sb:types>Action, Duration, Command</sb:types>
  </card>
  <card id="church">
    <title>Église</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="dismantle">
    <title>Démantelement</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="envoy">
    <title>Délégué</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="governor">
    <title>Gouverneur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="marchland">
    <title>Confins</title>
    <price>5</price>
    <sb:types>Victory</sb:types>
    <sb:tags>buy, victory</sb:tags>
  </card>
  <card id="prince">
    <title>Prince</title>
    <price>8</price>
    <sb:types>Action, Duration, Command</sb:types>
  </card>
  <card id="sauna-avanto">
    <title>Sauna / Avanto</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="stash">
    <title>Cachette</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="walled-village">
    <title>Ville fortifiée</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <sb:extra id="summon" kind="event">
    <title>Convocation</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
</expansion>
