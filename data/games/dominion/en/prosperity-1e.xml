<?xml version="1.0" encoding="UTF-8"?>
<expansion id="prosperity-1e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="prosperity" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Prosperity (1st edition)</expansion_title>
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
  <card id="contraband">
    <title>Contraband</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="counting-house">
    <title>Counting House</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  <card id="goons">
    <title>Goons</title>
    <price>6</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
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
  <card id="loan">
    <title>Loan</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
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
  <card id="mountebank">
    <title>Mountebank</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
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
  <card id="royal-seal">
    <title>Royal Seal</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="talisman">
    <title>Talisman</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trade-route">
    <title>Trade Route</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>trade-route-mat</sb:needs>
  </card>
  <card id="vault">
    <title>Vault</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="venture">
    <title>Venture</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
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
</expansion>
