import { repeatedLabels, visibleText } from '../../games/pairs/deck.ts';
import { cardOf, isBlank, type Row, SIDES, type Side } from './draft.ts';
import { LONGEST_LABEL } from './limits.ts';
import { words } from './words/index.ts';

export interface Remark {
  /** The number of the row. */
  readonly number: number;
  readonly side: Side;
  readonly text: string;
  /** The deck can't be played until this is mended. */
  readonly fault: boolean;
}

function labelFaults({ number, ...faces }: Row): Remark[] {
  return SIDES.flatMap((side) => {
    const { label, image } = faces[side];
    const fault = (text: string): Remark => ({ number, side, text, fault: true });
    if (label.length > LONGEST_LABEL) return fault(words.rows.longLabel(number, label.length, LONGEST_LABEL));
    if (visibleText(label)) return [];
    if (image) return fault(words.rows.unnamedPicture(number));
    return side === 'card' ? fault(words.rows.noCard(number)) : [];
  });
}

function repeats(rows: readonly Row[]): Remark[] {
  return repeatedLabels(rows.map(cardOf))
    .filter(({ label }) => label)
    .map(({ label, index, earlier }) => {
      const { number, card } = rows[index] as Row;
      const text = words.rows.repeated(number, label, (rows[earlier] as Row).number);
      return { number, side: visibleText(card.label) === label ? 'card' : 'twin', text, fault: true };
    });
}

/** A row without a match is allowed, but where most rows have one it is likely a slip. */
function lonelyCards(rows: readonly Row[]): Remark[] {
  const lonely = rows.filter(({ twin }) => isBlank(twin));
  if (lonely.length * 2 > rows.length) return [];
  return lonely.map(({ number }) => ({
    number,
    side: 'twin',
    text: words.rows.noTwin(number),
    fault: false,
  }));
}

/** What Pairs would refuse in these filled rows, and what may be a mistake, in the order of the rows. */
export function remarksOn(rows: readonly Row[]): Remark[] {
  return [...rows.flatMap(labelFaults), ...repeats(rows), ...lonelyCards(rows)].sort(
    (a, b) => a.number - b.number,
  );
}
