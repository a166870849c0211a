<?xml version="1.0" encoding="UTF-8"?>
<expansion id="BS" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Buried Secrets</expansion_title>
  <card id="jolting-crust">
    <title>Voltécorce</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="mentite-chunk">
    <title>Fragment de Mentite</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="muted-lacosite">
    <title>Lacosite Muette</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="oblivium-resin">
    <title>Resine d'Oubli</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="shining-tetrite">
    <title>Tétrite Lumineuse</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="summonite">
    <title>Invoquine</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="triplite-core">
    <title>Noyau de Triplite</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="voidium-spike">
    <title>Pointe de Vide</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="bottled-star">
    <title>Étoile Miniature</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="living-gauntlet">
    <title>Gantelet Vivant</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="manifold-container">
    <title>Cube Sans Fond</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="scholars-opus">
    <title>Œuvre de l'Érudit</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="soul-cords">
    <title>Filaments d'Âme</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="blade-of-wisdom">
    <title>Lame de Sagesse</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="burning-current">
    <title>Courant Flamboyant</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="double-tap">
    <title>Coup Double</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="draining-touch">
    <title>Toucher Vampirique</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="flash-of-intellect">
    <title>Éclair de Génie</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nerve-jab">
    <title>Frappe Audacieuse</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="precision-shot">
    <title>Tir de Précision</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="psychic-eruption">
    <title>Éruption Psychique</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="stunning-force">
    <title>Force Colossale</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
