<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1090</preference>
  <expansion_title>Abondance (1re édition)</expansion_title>
  <card id="fairgrounds">
    <title>Champ de foire</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="farming-village">
    <title>Village agricole</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="fortune-teller">
    <title>Diseuse de bonne aventure</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="hamlet">
    <title>Hameau</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="harvest">
    <title>Récolte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="horn-of-plenty">
    <title>Corne d'abondance</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="horse-traders">
    <title>Maquignons</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>buy, reaction</sb:tags>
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
  <card id="tournament">
    <title>Tournoi</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>prizes</sb:needs>
  </card>
  <card id="young-witch">
    <title>Jeune sorcière</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>bane</sb:needs>
  </card>
</expansion>
