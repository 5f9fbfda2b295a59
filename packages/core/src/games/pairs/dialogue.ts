import { range } from '../../common/values.ts';
import type { Dialogue } from '../../definition/dialogue.ts';
import { nameAt } from '../../match/players.ts';
import { gridOf, isFaceDown, isMiss, ownerOf } from './table.ts';
import type { PairsTypes, PairsView } from './types.ts';
import type { PairsWords } from './words/en.ts';

function cardFault(typed: string, view: PairsView, { lines }: PairsWords): string | undefined {
  const card = Number(typed) - 1;
  if (!/^\d+$/.test(typed) || card < 0 || card >= view.cards) return lines.notACard(typed, view.cards);
  if (isFaceDown(view, card)) return undefined;
  return ownerOf(view, card) < 0 ? lines.alreadyOpen(typed) : lines.taken(typed);
}

function describeRows(view: PairsView, words: PairsWords): string[] {
  const { rows, columns } = gridOf(view.cards);
  const lines = range(0, rows - 1).map((row) => {
    const cards = range(row * columns, (row + 1) * columns - 1).filter((card) => isFaceDown(view, card));
    return words.lines.row(
      row + 1,
      cards.map((card) => card + 1),
    );
  });
  return [...lines, ...view.open.map((card) => words.lines.faceUp(card.index + 1, words.card(card)))];
}

function describePiles({ piles, players }: PairsView, words: PairsWords): string[] {
  return piles.map((pile, seat) =>
    words.lines.pile(nameAt(players, seat), pile.filter(({ twin }) => !twin).map(words.card)),
  );
}

export function dialogue(words: PairsWords): Dialogue<PairsTypes> {
  const { lines } = words;
  return {
    instructions: ({ cards }) => lines.instructions(cards),

    prompt(view) {
      if (isMiss(view)) return lines.closePrompt;
      const name = nameAt(view.players, view.turn);
      return view.open.length ? lines.secondPrompt(name) : lines.firstPrompt(name);
    },

    parse(line, view) {
      const numbers = line.split(/[\s,]+/).filter(Boolean);
      if (isMiss(view)) return numbers.length ? { refused: lines.stillOpen } : [{ type: 'close' }];
      const most = 2 - view.open.length;
      if (!numbers.length || numbers.length > most)
        return { refused: most === 1 ? lines.typeOne : lines.typeOneOrTwo };
      const refused = numbers.map((typed) => cardFault(typed, view, words)).find(Boolean);
      if (refused) return { refused };
      if (Number(numbers[0]) === Number(numbers[1])) return { refused: lines.sameTwice };
      return numbers.map((typed) => ({ type: 'flip', card: Number(typed) - 1 }));
    },

    questions: [
      { ...lines.board, answer: (view) => describeRows(view, words) },
      { ...lines.scores, answer: (view) => describePiles(view, words) },
    ],
  };
}
