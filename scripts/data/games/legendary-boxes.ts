/** Titles, with semicolons between them. */
interface LegendaryBox {
  id: string;
  title: string;
  heroes: string;
  /** Each with the group that it always leads. */
  masterminds: Record<string, string>;
  schemes: string;
  villains: string;
  henchmen?: string;
}

export const LEGENDARY_BOXES: LegendaryBox[] = [
  {
    id: 'core',
    title: 'Core Set',
    heroes: `Black Widow; Captain America; Cyclops; Deadpool; Emma Frost; Gambit; Hawkeye; Hulk;
      Iron Man; Nick Fury; Rogue; Spider-Man; Storm; Thor; Wolverine`,
    masterminds: {
      'Dr. Doom': 'Doombot Legion',
      Loki: 'Enemies of Asgard',
      Magneto: 'Brotherhood',
      'Red Skull': 'HYDRA',
    },
    schemes: `Midtown Bank Robbery; Secret Invasion of the Skrull Shapeshifters; The Legacy Virus;
      Negative Zone Prison Breakout; Portals to the Dark Dimension;
      Replace Earth’s Leaders with Killbots; Super Hero Civil War;
      Unleash the Power of the Cosmic Cube`,
    villains: 'Brotherhood; Enemies of Asgard; HYDRA; Masters of Evil; Radiation; Skrulls; Spider-Foes',
    henchmen: 'Doombot Legion; Hand Ninjas; Savage Land Mutates; Sentinel',
  },
  {
    id: 'dark-city',
    title: 'Dark City',
    heroes: `Angel; Bishop; Blade; Cable; Colossus; Daredevil; Domino; Elektra; Forge; Ghost Rider;
      Iceman; Iron Fist; Jean Grey; Nightcrawler; Professor X; Punisher; Wolverine`,
    masterminds: {
      Apocalypse: 'Four Horsemen',
      Kingpin: 'Streets of New York',
      Mephisto: 'Underworld',
      'Mr. Sinister': 'Marauders',
      Stryfe: 'Mutant Liberation Front',
    },
    schemes: `Capture Baby Hope; Detonate the Helicarrier; Massive Earthquake Generator;
      Organized Crime Wave; Save Humanity; Steal the Weaponized Plutonium;
      Transform Citizens Into Demons; X-Cutioner’s Song`,
    villains: `Emissaries of Evil; Four Horsemen; Marauders; Mutant Liberation Front; Streets of New York;
      Underworld`,
    henchmen: 'Maggia Goons; Phalanx',
  },
  {
    id: 'fantastic-four',
    title: 'Fantastic Four',
    heroes: 'Human Torch; Invisible Woman; Mr. Fantastic; Silver Surfer; Thing',
    masterminds: { Galactus: 'Heralds of Galactus', 'Mole Man': 'Subterranea' },
    schemes: `Bathe the Earth in Cosmic Rays; Flood the Planet with Melted Glaciers;
      Invincible Force Field; Pull Reality Into the Negative Zone`,
    villains: 'Heralds of Galactus; Subterranea',
  },
  {
    id: 'paint-the-town-red',
    title: 'Paint the Town Red',
    heroes: 'Black Cat; Moon Knight; Scarlet Spider; Spider-Woman; Symbiote Spider-Man',
    masterminds: { Carnage: 'Maximum Carnage', Mysterio: 'Sinister Six' },
    schemes: `The Clone Saga; Invade the Daily Bugle News HQ; Splice Humans with Spider DNA;
      Weave a Web of Lies`,
    villains: 'Maximum Carnage; Sinister Six',
  },
  {
    id: 'guardians',
    title: 'Guardians of the Galaxy',
    heroes: 'Drax the Destroyer; Gamora; Groot; Rocket Raccoon; Star-Lord',
    masterminds: { 'Supreme Intelligence of the Kree': 'Kree Starforce', Thanos: 'Infinity Gems' },
    schemes: `Forge the Infinity Gauntlet; Intergalactic Kree Nega-Bomb; The Kree-Skrull War;
      Unite the Shards`,
    villains: 'Kree Starforce; Infinity Gems',
  },
  {
    id: 'captain-america',
    title: 'Captain America 75th Anniversary',
    heroes: `Agent X-13; Captain America (Falcon); Captain America 1941;
      Steve Rogers, Director of S.H.I.E.L.D.; Winter Soldier`,
    masterminds: { 'Arnim Zola': 'Zola’s Creations', 'Baron Heinrich Zemo': 'Masters of Evil (WWII)' },
    schemes: `Brainwash the Military; Change the Outcome of WWII;
      Go Back in Time to Slay Heroes’ Ancestors; The Unbreakable Enigma Code`,
    villains: 'Zola’s Creations; Masters of Evil (WWII)',
  },
  {
    id: 'deadpool',
    title: 'Deadpool',
    heroes: 'Bob, Agent of HYDRA; Deadpool; Slapstick; Solo; Stingray',
    masterminds: { 'Evil Deadpool': 'Evil Deadpool Corpse', 'Macho Gomez': 'Deadpool’s “Friends”' },
    schemes: `Deadpool Kills the Marvel Universe; Deadpool Wants a Chimichanga; Deadpool Writes a Scheme;
      Everybody Hates Deadpool`,
    villains: 'Deadpool’s “Friends”; Evil Deadpool Corpse',
  },
  {
    id: 'noir',
    title: 'Noir',
    heroes: 'Angel Noir; Daredevil Noir; Iron Man Noir; Luke Cage Noir; Spider-Man Noir',
    masterminds: {
      'Charles Xavier, Professor of Crime': 'X-Men Noir',
      'The Goblin, Underworld Boss': 'Goblin’s Freak Show',
    },
    schemes: `Find the Split Personality Killer; Silence the Witnesses; Five Families of Crime;
      Hidden Heart of Darkness`,
    villains: 'Goblin’s Freak Show; X-Men Noir',
  },
  {
    id: 'champions',
    title: 'Champions',
    heroes: 'Gwenpool; Ms. Marvel; Nova; Totally Awesome Hulk; Viv Vision',
    masterminds: { 'Fin Fang Foom': 'Monsters Unleashed', Pagliacci: 'Wrecking Crew' },
    schemes: `Clash of the Monsters Unleashed; Divide and Conquer; Hypnotize Every Human;
      Steal All Oxygen on Earth`,
    villains: 'Monsters Unleashed; Wrecking Crew',
  },
  {
    id: 'ant-man',
    title: 'Ant-Man',
    heroes: 'Ant-Man; Black Knight; Jocasta; Wasp; Wonder Man',
    masterminds: { 'Morgan Le Fay': 'Queen’s Vengeance', Ultron: 'Ultron’s Legacy' },
    schemes: `Age of Ultron; Pull Earth into Medieval Times; Transform Commuters into Giant Ants;
      Trap Heroes in the Microverse`,
    villains: 'Ultron’s Legacy; Queen’s Vengeance',
  },
  {
    id: 'venom',
    title: 'Venom',
    heroes: 'Carnage; Venom; Venom Rocket; Venomized Dr. Strange; Venompool',
    masterminds: { Hybrid: 'Life Foundation', 'Poison Thanos': 'Poisons' },
    schemes: `Invasion of the Venom Symbiotes; Maximum Carnage; Paralyzing Venom; Symbiotic Absorption`,
    villains: 'Life Foundation; Poisons',
  },
  {
    id: 'shield',
    title: 'S.H.I.E.L.D.',
    heroes: 'Agent Phil Coulson; Deathlok; Mockingbird; Quake',
    masterminds: { 'Hydra High Council': 'Hydra Elite', 'Hydra Super-Adaptoid': 'A.I.M., Hydra Offshoot' },
    schemes: `S.H.I.E.L.D. vs. HYDRA War; Hail Hydra; Hydra Helicarriers Hunt Heroes;
      Secret Empire of Betrayal`,
    villains: 'A.I.M., Hydra Offshoot; Hydra Elite',
  },
  {
    id: 'asgard',
    title: 'Heroes of Asgard',
    heroes: 'Beta Ray Bill; Lady Sif; Thor; Valkyrie; The Warriors Three',
    masterminds: { 'Hela, Goddess of Death': 'Omens of Ragnarok', 'Malekith the Accursed': 'Dark Council' },
    schemes: `Asgardian Test of Worth; The Dark World of Svartalfheim; War of the Frost Giants;
      Ragnarok, Twilight of the Gods`,
    villains: 'Dark Council; Omens of Ragnarok',
  },
  {
    id: 'new-mutants',
    title: 'The New Mutants',
    heroes: 'Karma; Mirage; Sunspot; Warlock; Wolfsbane',
    masterminds: {
      'Belasco, Demon Lord of Limbo': 'Demons of Limbo',
      'Emma Frost, The White Queen': 'Hellions',
    },
    schemes: `The Demon Bear Saga; Crash the Moon into the Sun; Trapped in the Insane Asylum;
      Superhuman Baseball Game`,
    villains: 'Demons of Limbo; Hellions',
  },
];
