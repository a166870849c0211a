<?xml version="1.0" encoding="UTF-8"?>
<expansion id="nocturne" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1170</preference>
  <expansion_title>Nocturne</expansion_title>
  <card id="bard">
    <title>Bard</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="blessed-village">
    <title>Gezegend dorp</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="cemetery">
    <title>Kerkhof</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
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
  </card>
  <card id="den-of-sin">
    <title>Huis der zonden</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="devils-workshop">
    <title>Atelier van de duivel</title>
    <price>4</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="druid">
    <title>Druïde</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="exorcist">
    <title>Exorcist</title>
    <price>4</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="faithful-hound">
    <title>Trouwe hond</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="fool">
    <title>Dwaas</title>
    <price>3</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="ghost-town">
    <title>Spookstad</title>
    <price>3</price>
    <sb:types>Night, Duration</sb:types>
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
  </card>
  <card id="leprechaun">
    <title>Leprechaun</title>
    <price>3</price>
    <sb:types>Action, Doom</sb:types>
  </card>
  <card id="monastery">
    <title>Klooster</title>
    <price>2</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="necromancer">
    <title>Dodenbezweerder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="pooka">
    <title>Pooka</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="raider">
    <title>Plunderaar</title>
    <price>6</price>
    <sb:types>Night, Duration, Attack</sb:types>
  </card>
  <card id="sacred-grove">
    <title>Heilig kreupelbos</title>
    <price>5</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="secret-cave">
    <title>Geheime grot</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shepherd">
    <title>Schaapsherder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="skulk">
    <title>Skulk</title>
    <price>4</price>
    <sb:types>Action, Attack, Doom</sb:types>
  </card>
  <card id="tormentor">
    <title>Kwelgeest</title>
    <price>5</price>
    <sb:types>Action, Attack, Doom</sb:types>
  </card>
  <card id="tracker">
    <title>Spoorzoeker</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="tragic-hero">
    <title>Tragische held</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="vampire">
    <title>Vampier</title>
    <price>5</price>
    <sb:types>Night, Attack, Doom</sb:types>
  </card>
  <card id="werewolf">
    <title>Weerwolf</title>
    <price>5</price>
    <sb:types>Action, Attack, Night, Doom</sb:types>
  </card>
</expansion>
