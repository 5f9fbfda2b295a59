/** Reads an attribute as a whole number. Any other text stays as it is, so that the error can quote it. */
export function numberOrText(text: string | null): number | string | null {
  return text && /^\d+$/.test(text) ? Number(text) : text;
}
