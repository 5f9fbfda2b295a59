// The English of the history and the statistics in lines, and of export and import.
import { quote } from '@noggin/core/common/errors';
import type { Fact } from '@noggin/core/statistics/sheet';
import type { EntryDescription } from '@noggin/core/storage/describe-entry';

export const enHistory = {
  row: (id: string, { date, title, players, result }: EntryDescription, hasRecord: boolean): string =>
    `${id}  ${date}  ${title}, ${players}. ${result}.${hasRecord ? '' : ' No replay.'}`,
  latest: (count: number, total: number): string =>
    `The latest ${count} of ${total.toLocaleString('en')} games. To list them all: noggin history --all`,
  howToReview: (id: string): string => `To review one: noggin review ${id}`,

  sheet: {
    heading: (game: string, name: string): string => `${game}: ${name}`,
    facts: (facts: readonly Fact[]): string =>
      facts.map(({ label, value }) => `${label}: ${value}.`).join(' '),
    table: (title: string): string => `${title}:`,
    row: (label: string, cells: readonly Fact[]): string =>
      `  ${label}: ${cells.map((cell) => `${cell.label.toLowerCase()} ${cell.value}`).join(', ')}.`,
    chart: (title: string, description: string): string => `${title}. ${description}`,
  },

  inTheWay: (file: string): string =>
    `${quote(file)} exists and is not an export, so it was left as it is. Choose another name.`,
  cannotWrite: (file: string, cause: string): string => `${quote(file)} can't be written: ${cause}`,
  notImported: (file: string, cause: string): string => `${quote(file)} was not imported. ${cause}`,
};
