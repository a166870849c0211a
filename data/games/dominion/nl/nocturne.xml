<?xml version="1.0" encoding="UTF-8"?>
<expansion id="nocturne" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1170</preference>
  <expansion_title>Nocturne</expansion_title>
  <card id="bard">
    <title>Bard</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
    <sb:needs>boons, will-o-wisp</sb:needs>
  </card>
  <card id="blessed-village">
    <title>Gezegend dorp</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>boons, will-o-wisp</sb:needs>
  </card>
  <card id="cemetery">
    <title>Kerkhof</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>trasher, victory</sb:tags>
    <sb:needs>heirloom:haunted-mirror, ghost</sb:needs>
  </card>
  <card id="changeling">
    <title>Wisselkind</title>
    <price>3</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="cobbler">
    <title>Schoenmaker</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="conclave">
    <title>Conclaaf</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crypt">
    <title>Crypte</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="cursed-village">
    <title>Vervloekt dorp</title>
    <price>5</price>
    <sb:types>Action, Doom</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>hexes</sb:needs>
  </card>
  <card id="den-of-sin">
    <title>Huis der zonden</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="devils-workshop">
    <title>Atelier van de duivel</title>
    <price>4</price>
    <sb:types>Night</sb:types>
    <sb:needs>imp</sb:needs>
  </card>
  <card id="druid">
    <title>Druïde</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>boons, will-o-wisp, three-boons</sb:needs>
  </card>
  <card id="exorcist">
    <title>Exorcist</title>
    <price>4</price>
    <sb:types>Night</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>will-o-wisp, imp, ghost</sb:needs>
  </card>
  <card id="faithful-hound">
    <title>Trouwe hond</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="fool">
    <title>Dwaas</title>
    <price>3</price>
    <sb:types>Action, Fate</sb:types>
    <sb:needs>boons, will-o-wisp, heirloom:lucky-coin, lost-in-the-woods</sb:needs>
  </card>
  <card id="ghost-town">
    <title>Spookstad</title>
    <price>3</price>
    <sb:types>Night, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="guardian">
    <title>Beschermer</title>
    <price>2</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="idol">
    <title>Idool</title>
    <price>5</price>
    <sb:types>Treasure, Attack, Fate</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>boons, will-o-wisp</sb:needs>
  </card>
  <card id="leprechaun">
    <title>Leprechaun</title>
    <price>3</price>
    <sb:types>Action, Doom</sb:types>
    <sb:needs>hexes, wish</sb:needs>
  </card>
  <card id="monastery">
    <title>Klooster</title>
    <price>2</price>
    <sb:types>Night</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="necromancer">
    <title>Dodenbezweerder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>zombies</sb:needs>
  </card>
  <card id="night-watchman">
    <title>Nachtwaker</title>
    <price>3</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="pixie">
    <title>Elfje</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
    <sb:needs>boons, will-o-wisp, heirloom:goat</sb:needs>
  </card>
  <card id="pooka">
    <title>Pooka</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
    <sb:needs>heirloom:cursed-gold</sb:needs>
  </card>
  <card id="raider">
    <title>Plunderaar</title>
    <price>6</price>
    <sb:types>Night, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="sacred-grove">
    <title>Heilig kreupelbos</title>
    <price>5</price>
    <sb:types>Action, Fate</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>boons, will-o-wisp</sb:needs>
  </card>
  <card id="secret-cave">
    <title>Geheime grot</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>heirloom:magic-lamp, wish</sb:needs>
  </card>
  <card id="shepherd">
    <title>Schaapsherder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>heirloom:pasture</sb:needs>
  </card>
  <card id="skulk">
    <title>Skulk</title>
    <price>4</price>
    <sb:types>Action, Attack, Doom</sb:types>
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>hexes</sb:needs>
  </card>
  <card id="tormentor">
    <title>Kwelgeest</title>
    <price>5</price>
    <sb:types>Action, Attack, Doom</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>hexes, imp</sb:needs>
  </card>
  <card id="tracker">
    <title>Spoorzoeker</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
    <sb:needs>boons, will-o-wisp, heirloom:pouch</sb:needs>
  </card>
  <card id="tragic-hero">
    <title>Tragische held</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="vampire">
    <title>Vampier</title>
    <price>5</price>
    <sb:types>Night, Attack, Doom</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>hexes, bat</sb:needs>
  </card>
  <card id="werewolf">
    <title>Weerwolf</title>
    <price>5</price>
    <sb:types>Action, Attack, Night, Doom</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>hexes</sb:needs>
  </card>
</expansion>
