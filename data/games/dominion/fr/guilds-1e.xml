<?xml version="1.0" encoding="UTF-8"?>
<expansion id="guilds-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>Guildes (1re édition)</expansion_title>
  <card id="advisor">
    <title>Conseiller</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="baker">
    <title>Boulanger</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>coffers, start-coffers</sb:needs>
  </card>
  <card id="butcher">
    <title>Boucher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="candlestick-maker">
    <title>Cirier</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="doctor">
    <title>Médecin</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="herald">
    <title>Héraut</title>
    <price>4+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="journeyman">
    <title>Compagnon</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="masterpiece">
    <title>Chef-d'œuvre</title>
    <price>3+</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="merchant-guild">
    <title>Guilde des marchands</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="plaza">
    <title>Place du village</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="soothsayer">
    <title>Devin</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="stonemason">
    <title>Tailleur de pierre</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="taxman">
    <title>Percepteur</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack</sb:tags>
  </card>
</expansion>
