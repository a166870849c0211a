export { loadLotr as lotrCards } from '../cards/games.ts';
