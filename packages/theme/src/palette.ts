/** Every colour that a game uses. Each is a mid tone, so that it shows on light and on dark. */
export const PALETTE = {
  red: '#e03a3e',
  orange: '#f5821f',
  yellow: '#f2c818',
  green: '#1fa35c',
  blue: '#2b74e8',
  purple: '#8e52e0',
  magenta: '#d93fb0',
  cyan: '#1cbdd4',
  white: '#f4f4f0',
  black: '#22222a',
  grey: '#85858f',
} as const;

export type Tone = keyof typeof PALETTE;

/** The tone that reads on top of another. */
export function inkOn(tone: Tone): 'black' | 'white' {
  return ['orange', 'yellow', 'cyan', 'white'].includes(tone) ? 'black' : 'white';
}
