import { fingerprint } from '../common/random.ts';

/** Twelve hexadecimal digits, which are unlikely to clash among a million games. */
export function gameIdFrom(facts: readonly unknown[]): string {
  return fingerprint(JSON.stringify(facts)).slice(0, 12);
}

/** Ids name files, so a stored one is checked before it is used. */
export function isGameId(value: unknown): value is string {
  return typeof value === 'string' && /^[\da-f]{12}$/.test(value);
}
