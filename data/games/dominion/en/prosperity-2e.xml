<?xml version="1.0" encoding="UTF-8"?>
<expansion id="prosperity-2e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="prosperity" xmlns:sb="urn:sideboard:randomizer">
  <preference>1080</preference>
  <expansion_title>Prosperity (2nd edition)</expansion_title>
  <card id="bank">
    <title>Bank</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="bishop">
    <title>Bishop</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="city">
    <title>City</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="expand">
    <title>Expand</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="forge">
    <title>Forge</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="grand-market">
    <title>Grand Market</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="hoard">
    <title>Hoard</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-court">
    <title>King's Court</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="mint">
    <title>Mint</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="monument">
    <title>Monument</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="peddler">
    <title>Peddler</title>
    <price>8*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quarry">
    <title>Quarry</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rabble">
    <title>Rabble</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="vault">
    <title>Vault</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="watchtower">
    <title>Watchtower</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, trasher, reaction</sb:tags>
  </card>
  <card id="workers-village">
    <title>Worker's Village</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="anvil">
    <title>Anvil</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="charlatan">
    <title>Charlatan</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="clerk">
    <title>Clerk</title>
    <price>4</price>
    <sb:types>Action, Reaction, Attack</sb:types>
    <sb:tags>attack, reaction</sb:tags>
  </card>
  <card id="collection">
    <title>Collection</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="crystal-ball">
    <title>Crystal Ball</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="investment">
    <title>Investment</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="magnate">
    <title>Magnate</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="tiara">
    <title>Tiara</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="war-chest">
    <title>War Chest</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
</expansion>
