// The colours of every page, as CSS declarations.
export const LIGHT_TOKENS = `
  --page: var(--noggin-background, #faf8f4);
  --raised: var(--noggin-surface, #fff);
  --cell: var(--noggin-line, #e6e2da);
  --ink: var(--noggin-text, #23222b);
  --muted: var(--noggin-muted, #63616e);
  --accent: var(--noggin-accent, #6a34c2);
  --darkness: 0%;
`;

export const DARK_TOKENS = `
  --page: var(--noggin-background, #191820);
  --raised: var(--noggin-surface, #262531);
  --cell: var(--noggin-line, #353442);
  --ink: var(--noggin-text, #f1eff6);
  --muted: var(--noggin-muted, #aaa7b8);
  --accent: var(--noggin-accent, #bd9bff);
  --darkness: 100%;
`;
