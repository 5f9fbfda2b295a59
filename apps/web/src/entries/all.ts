export * from './ingenious.ts';
export * from './pairs.ts';
export * from './remember.ts';
export * from './replay.ts';
export * from './scores.ts';
export * from './starblind.ts';
