export const en = {
  score: 'Score',
  lives: 'Lives',
  sequence: (length: number): string => `Sequence of ${length}`,
  help: ['With a mouse, click the tiles.'],
  wrongTile: '× no',
  rightTile: '√ this',
};

export type RememberWords = typeof en;
