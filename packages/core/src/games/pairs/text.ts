import { quote } from '../../common/errors.ts';
import { range } from '../../common/values.ts';
import type { Dialogue, Refusal } from '../../definition/game.ts';
import { nameAt } from '../../match/players.ts';
import { listWords, plural } from '../../words/format.ts';
import { FACES } from './faces.ts';
import { gridOf, isFaceDown, isMiss, ownerOf } from './table.ts';
import type { CardNamer, PairsTypes, PairsView } from './types.ts';

export const nameFace: CardNamer = ({ face }) => FACES[face]?.[0] ?? '';

export function narrate(event: PairsTypes['event'], view: PairsView, nameCard: CardNamer): string {
  const name = nameAt(view.players, event.seat);
  switch (event.type) {
    case 'flipped':
      return `${name} turns card ${event.card.index + 1}: ${nameCard(event.card)}.`;
    case 'matched':
      return `A pair! ${name} has ${plural((view.piles[event.seat]?.length ?? 0) / 2, 'pair')}.`;
    case 'missed':
      return 'No pair.';
    case 'closed':
      return `The cards turn back.${view.players.length > 1 ? ` It is ${name}'s turn.` : ''}`;
  }
}

function refuseCard(word: string, view: PairsView): Refusal | undefined {
  const card = Number(word) - 1;
  if (!/^\d+$/.test(word) || card < 0 || card >= view.cards) {
    return { refused: `${quote(word)} is not a card. Type a number from 1 to ${view.cards}.` };
  }
  if (isFaceDown(view, card)) return undefined;
  return {
    refused: `Card ${word} ${ownerOf(view, card) < 0 ? 'is already face up' : 'has left the table'}.`,
  };
}

function describeRows(view: PairsView): string[] {
  const { rows, columns } = gridOf(view.cards);
  const lines = range(0, rows - 1).map((row) => {
    const cards = range(row * columns, (row + 1) * columns - 1).filter((card) => isFaceDown(view, card));
    return `Row ${row + 1}, face down: ${listWords(cards.map((card) => card + 1)) || 'none'}.`;
  });
  return [...lines, ...view.open.map((card) => `Face up: card ${card.index + 1}, ${nameFace(card)}.`)];
}

function describePiles({ piles, players }: PairsView): string[] {
  return piles.map((pile, seat) => {
    const faces = pile.filter(({ twin }) => !twin).map(nameFace);
    return `${nameAt(players, seat)} has ${plural(faces.length, 'pair')}${faces.length ? `: ${listWords(faces)}` : ''}.`;
  });
}

export const pairsDialogue: Dialogue<PairsTypes> = {
  instructions: ({ cards }) =>
    `The cards are numbered 1 to ${cards}. Type one number to turn a card, or two to turn both.`,

  prompt(view) {
    if (isMiss(view)) return 'Press Enter to turn them back:';
    return `${nameAt(view.players, view.turn)}, ${view.open.length ? 'second' : 'first'} card:`;
  },

  parse(line, view) {
    const words = line.split(/[\s,]+/).filter(Boolean);
    if (isMiss(view)) return words.length ? { refused: 'Two cards are still face up.' } : [{ type: 'close' }];
    const most = 2 - view.open.length;
    if (!words.length || words.length > most)
      return { refused: `Type ${most === 1 ? 'one card number' : 'one or two card numbers'}.` };
    const refusal = words.map((word) => refuseCard(word, view)).find(Boolean);
    if (refusal) return refusal;
    if (Number(words[0]) === Number(words[1])) return { refused: 'That is the same card twice.' };
    return words.map((word) => ({ type: 'flip', card: Number(word) - 1 }));
  },

  questions: [
    { word: 'board', about: 'the cards on the table', answer: describeRows },
    { word: 'scores', about: "each player's pairs", answer: describePiles },
  ],
};
