<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-guilds-2e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>Guildes / Abondance (2e édition)</expansion_title>
  <card id="fairgrounds">
    <title>Champ de foire</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="hamlet">
    <title>Hameau</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="horn-of-plenty">
    <title>Corne d'abondance</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="hunting-party">
    <title>Chasseurs</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="jester">
    <title>Bouffon</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="menagerie">
    <title>Ménagerie</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="remake">
    <title>Renouvellement</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="young-witch">
    <title>Jeune sorcière</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>bane</sb:needs>
  </card>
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
  <card id="carnival">
    <title>Carnaval</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="farmhands">
    <title>Glaneuses</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="farrier">
    <title>Maréchal-ferrant</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="ferryman">
    <title>Passeur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ferryman-pile</sb:needs>
  </card>
  <card id="footpad">
    <title>Gredin</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="infirmary">
    <title>Infirmerie</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="joust">
    <title>Joute</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>rewards, coffers</sb:needs>
  </card>
  <card id="shop">
    <title>Échoppe</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
