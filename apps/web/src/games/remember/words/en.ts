import { html, type TemplateResult } from 'lit';
import type { Gestures } from '../../../screens/help.ts';

export const en = {
  /** `pending` is what the round in hand has earned so far. */
  score: (points: TemplateResult, pending: number): TemplateResult =>
    html`${points} <small>${pending ? `points +${pending}` : 'points'}</small>`,
  lives: (count: number): string => `Lives: ${count}`,
  tiles: 'Tiles',
  tile: (name: string, key: string | undefined): string => (key ? `${name}, key ${key}` : name),
  gestures: {
    pointer: [['Click a tile', 'pick it']],
    touch: [['Tap a tile', 'pick it']],
  } satisfies Gestures,
};

export type RememberWebWords = typeof en;
