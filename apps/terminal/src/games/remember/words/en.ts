export const en = {
  score: 'Score',
  lives: 'Lives',
  sequence: (length: number): string => `Sequence of ${length}`,
  wrongTile: '× no',
  rightTile: '√ this',
};

export type RememberWords = typeof en;
