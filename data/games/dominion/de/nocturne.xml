<?xml version="1.0" encoding="UTF-8"?>
<expansion id="nocturne" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1170</preference>
  <expansion_title>Nocturne</expansion_title>
  <card id="bard">
    <title>Minnesängerin</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="blessed-village">
    <title>Seliges Dorf</title>
    <price>4</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="cemetery">
    <title>Friedhof</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
  </card>
  <card id="changeling">
    <title>Wechselbalg</title>
    <price>3</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="cobbler">
    <title>Schuster</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="conclave">
    <title>Konklave</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crypt">
    <title>Krypta</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="cursed-village">
    <title>Verfluchtes Dorf</title>
    <price>5</price>
    <sb:types>Action, Doom</sb:types>
  </card>
  <card id="den-of-sin">
    <title>Sündenpfuhl</title>
    <price>5</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="devils-workshop">
    <title>Teufelswerkstatt</title>
    <price>4</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="druid">
    <title>Druidin</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="exorcist">
    <title>Exorzistin</title>
    <price>4</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="faithful-hound">
    <title>Getreuer Hund</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="fool">
    <title>Narr</title>
    <price>3</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="ghost-town">
    <title>Geisterstadt</title>
    <price>3</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="guardian">
    <title>Wächterin</title>
    <price>2</price>
    <sb:types>Night, Duration</sb:types>
  </card>
  <card id="idol">
    <title>Götze</title>
    <price>5</price>
    <sb:types>Treasure, Attack, Fate</sb:types>
  </card>
  <card id="leprechaun">
    <title>Kobold</title>
    <price>3</price>
    <sb:types>Action, Doom</sb:types>
  </card>
  <card id="monastery">
    <title>Kloster</title>
    <price>2</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="necromancer">
    <title>Totenbeschwörer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="night-watchman">
    <title>Nachtwache</title>
    <price>3</price>
    <sb:types>Night</sb:types>
  </card>
  <card id="pixie">
    <title>Fee</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="pooka">
    <title>Puka</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="raider">
    <title>Plünderer</title>
    <price>6</price>
    <sb:types>Night, Duration, Attack</sb:types>
  </card>
  <card id="sacred-grove">
    <title>Heiliger Hain</title>
    <price>5</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="secret-cave">
    <title>Geheime Höhle</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shepherd">
    <title>Schäferin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="skulk">
    <title>Attentäter</title>
    <price>4</price>
    <sb:types>Action, Attack, Doom</sb:types>
  </card>
  <card id="tormentor">
    <title>Folterknecht</title>
    <price>5</price>
    <sb:types>Action, Attack, Doom</sb:types>
  </card>
  <card id="tracker">
    <title>Fährtensucher</title>
    <price>2</price>
    <sb:types>Action, Fate</sb:types>
  </card>
  <card id="tragic-hero">
    <title>Tragischer Held</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="vampire">
    <title>Vampirin</title>
    <price>5</price>
    <sb:types>Night, Attack, Doom</sb:types>
  </card>
  <card id="werewolf">
    <title>Werwolf</title>
    <price>5</price>
    <sb:types>Action, Attack, Night, Doom</sb:types>
  </card>
</expansion>
