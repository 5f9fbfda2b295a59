type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A picture as a tree, so that a file and a live page are made from the same drawing, and text is never markup. */
export interface SvgNode {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly content: string | readonly SvgNode[];
}

export function node(tag: string, attributes: Attributes, content: SvgNode['content'] = []): SvgNode {
  return { tag, attributes, content };
}

/** Colours for a file. A page overrides them through the classes of the same names. */
export const PAPER = {
  page: '#faf8f4',
  cell: '#e6e2da',
  ink: '#23222b',
  muted: '#6a6875',
  tile: '#2e2c39',
} as const;

export function label(x: number, y: number, text: string, size: number, more: Attributes = {}): SvgNode {
  return node(
    'text',
    { x, y: y + size * 0.36, 'font-size': size, 'font-weight': 600, class: 'ink', fill: PAPER.ink, ...more },
    text,
  );
}

export function attributeText(value: string | number): string {
  return typeof value === 'number' ? `${Math.round(value * 100) / 100}` : value;
}

/** XML has no way to write these, not even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function toXml({ tag, attributes, content }: SvgNode): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escapeXml(attributeText(value))}"`,
  );
  return `<${tag}${written.join('')}>${typeof content === 'string' ? escapeXml(content) : content.map(toXml).join('')}</${tag}>`;
}
