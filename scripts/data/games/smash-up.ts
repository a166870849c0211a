import { slug } from '#shared/core/fold.ts';
import type { GameFile } from '#shared/randomizer/game-file.ts';
import { cards, englishGame } from './english-game.ts';

const BOXES = {
  'Core Set': 'Aliens; Dinosaurs; Ninjas; Pirates; Robots; Tricksters; Wizards; Zombies',
  'Awesome Level 9000': 'Bear Cavalry; Ghosts; Killer Plants; Steampunks',
  'The Obligatory Cthulhu Set': 'Elder Things; Innsmouth; Minions of Cthulhu; Miskatonic University',
  'Science Fiction Double Feature': 'Cyborg Apes; Shapeshifters; Super Spies; Time Travelers',
  'Monster Smash': 'Giant Ants; Mad Scientists; Vampires; Werewolves',
  'Pretty Pretty Smash Up': 'Fairies; Kitty Cats; Mythic Horses; Princesses',
  Munchkin: 'Clerics; Dwarves; Elves; Halflings; Mages; Orcs; Thieves; Warriors',
  'It’s Your Fault!': 'Dragons; Mythic Greeks; Sharks; Superheroes; Tornados',
  'Cease and Desist': 'Astroknights; Changerbots; Ignobles; Star Roamers',
  'What Were We Thinking?': 'Explorers; Grannies; Rock Stars; Teddy Bears',
  'Big in Japan': 'Itty Critters; Kaiju; Magical Girls; Mega Troopers',
  'That ’70s Expansion': 'Disco Dancers; Kung Fu Fighters; Truckers; Vigilantes',
  'The Bigger Geekier Box': 'Geeks; Smash Up All Stars',
  'Oops, You Did It Again': 'Ancient Egyptians; Cowboys; Samurai; Vikings',
  'World Tour: International Incident': 'Luchadors; Mounties; Musketeers; Sumo Wrestlers',
  'World Tour: Culture Shock':
    'Anansi Tales; Ancient Incas; Grimms’ Fairy Tales; Polynesian Voyagers; Russian Fairy Tales',
  Marvel: 'Avengers; Hydra; Kree; Masters of Evil; S.H.I.E.L.D.; Sinister Six; Spider-Verse; Ultimates',
  'Disney Edition':
    'Aladdin; Beauty and the Beast; Big Hero 6; Frozen; Mulan; The Lion King; The Nightmare Before Christmas; Wreck-It Ralph',
  '10th Anniversary': 'Mermaids; Sheep; Skeletons; World Champs',
  'Excellent Movies, Dudes!': 'Action Heroes; Backtimers; Extramorphs; Wraithrustlers',
  'Half the Battle': 'Adolescent Epic Geckos; G.I. Gerald; Pearl and the Images; Rulers of the Cosmos',
};
const SINGLE_PACKS = 'Goblins; Knights of the Round Table; Penguins; Teens';

export const SMASH_UP: GameFile[] = englishGame(
  {
    id: 'smash-up',
    title: 'Smash Up',
    revision: 1,
    selectionSize: 4,
    playbook: {
      noun: 'line-up',
      bggId: 122522,
      players: { min: 2, max: 4 },
      sizes: [4, 6, 8],
      each: 2,
      switches: [],
      presets: [],
      steps: [
        { kind: 'item', id: 'bases', title: 'Bases, face up', count: [3, 4, 5] },
        { kind: 'item', id: 'hand', title: 'Cards in each starting hand', count: [5] },
        {
          kind: 'item',
          id: 'madness',
          title: 'The Madness deck',
          when: 'expansion=the-obligatory-cthulhu-set',
        },
        { kind: 'item', id: 'monsters', title: 'The Monster and Treasure decks', when: 'expansion=munchkin' },
      ],
    },
  },
  [
    ...Object.entries(BOXES).map(([title, factions]) => ({
      id: slug(title),
      title,
      cards: cards(factions, 'Faction'),
    })),
    { id: 'single-packs', title: 'Single packs', singly: true, cards: cards(SINGLE_PACKS, 'Faction') },
  ],
);
