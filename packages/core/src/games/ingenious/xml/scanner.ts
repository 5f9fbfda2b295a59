// XML libraries refuse or drop unquoted and curly-quoted values, and repairing the text for them would shift
// the columns in their errors. The grammar here is only tags and attributes, so it is scanned directly.
import { InputError, quote } from '../../../common/errors.ts';

export interface Attribute {
  readonly value: string;
  readonly offset: number;
}

export interface Element {
  /** Without a namespace prefix, and in lower case, as are the names of its attributes. */
  readonly name: string;
  readonly offset: number;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly children: Element[];
}

const NAME = /[\p{L}_][\p{L}\d_:.-]*/uy;
// A file without a byte-order mark is read as UTF-8. A curly quote or a no-break space in Windows-1252 then arrives
// as U+FFFD, and a curly quote in UTF-16 as a space and a control character.
const SPACE = /[\s\ufffd]*/y;
const DOUBLE = '“”„‟\ufffd\x1c\x1d\x1e\x1f';
const SINGLE = '‘’‚\ufffd\x18\x19\x1a';
const QUOTED = new RegExp(
  `"[^"<]*"|'[^'<]*'|[${DOUBLE}][^${DOUBLE}"<>]*[${DOUBLE}"]|[${SINGLE}][^${SINGLE}'<>]*[${SINGLE}']`,
  'y',
);
const UNQUOTED = new RegExp(`[^\\s<>/="'${DOUBLE}${SINGLE}]+`, 'y');
/** A state has no text, so a CDATA section can say no more than a comment. */
const IGNORED =
  /[\s\ufffd]+|<!--.*?-->|<\?.*?\?>|<!\[CDATA\[.*?\]\]>|&#0*(?:9|10|13|32);|&#x0*(?:9|a|d|20);/isy;
const CHARACTER_REFERENCE = /&#(x[\da-f]+|\d+);/gi;
/** Namespace declarations, and attributes of other vocabularies such as `xsi:schemaLocation`. */
const FOREIGN_ATTRIBUTE = /^xmlns$|:/;

function expandReferences(value: string): string {
  return value.replace(CHARACTER_REFERENCE, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
}

export class Scanner {
  readonly #text: string;
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** `line 3, column 5`. */
  where(offset: number): string {
    const lines = this.#text.slice(0, offset).split(/\r\n|\r|\n/);
    return `line ${lines.length}, column ${[...(lines.at(-1) ?? '')].length + 1}`;
  }

  fail(cause: string, offset: number = this.#offset): never {
    throw new InputError(`${this.where(offset)}: ${cause}`);
  }

  /** The document's one root element. */
  root(): Element {
    const open: Element[] = [];
    let root: Element | undefined;
    while (this.#skipToTag()) {
      const parent = open.at(-1);
      if (this.#take(/<\s*\//y)) {
        this.#closingTag(open.pop());
        continue;
      }
      if (root && !parent) this.fail('There is a second root element. Give one state at a time.');
      const [element, selfClosed] = this.#openingTag();
      root ??= element;
      parent?.children.push(element);
      if (!selfClosed) open.push(element);
    }
    const unclosed = open.at(-1);
    if (unclosed)
      this.fail(`The input ends before <${unclosed.name}> of ${this.where(unclosed.offset)} is closed.`);
    return root ?? this.fail('The input is empty. A state starts with <player>.');
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#offset;
    const found = pattern.exec(this.#text)?.[0];
    this.#offset += found?.length ?? 0;
    return found;
  }

  #expected(what: string): never {
    const found = /^[^\s<]{1,20}|^./su.exec(this.#text.slice(this.#offset, this.#offset + 20))?.[0];
    return this.fail(`Expected ${what}, but ${found ? `found ${quote(found)}` : 'the input ends'}.`);
  }

  /** Passes spaces, comments, declarations and CDATA. Returns whether a tag follows. */
  #skipToTag(): boolean {
    while (this.#take(IGNORED));
    const ahead = this.#text.slice(this.#offset, this.#offset + 9).toUpperCase();
    if (ahead === '<!DOCTYPE') this.fail('A DOCTYPE is not allowed.');
    if (/^<(!--|\?|!\[CDATA\[)/.test(ahead))
      this.fail('This comment, declaration or CDATA section is never closed.');
    if (ahead && !ahead.startsWith('<')) this.#expected('an XML tag');
    return ahead !== '';
  }

  #name(what: string): string {
    this.#take(SPACE);
    const name = this.#take(NAME) ?? this.#expected(what);
    this.#take(SPACE);
    return name.toLowerCase();
  }

  #elementName(): string {
    const name = this.#name("an element's name");
    return name.slice(name.indexOf(':') + 1);
  }

  #closingTag(element: Element | undefined): void {
    const start = this.#offset - 2;
    const name = this.#elementName();
    if (!element) this.fail(`</${name}> closes nothing.`, start);
    if (name !== element.name)
      this.fail(
        `Expected </${element.name}>, but found </${name}>. <${element.name}> opened at ${this.where(element.offset)}.`,
        start,
      );
    if (!this.#take(/>/y)) this.#expected('">"');
  }

  #openingTag(): [element: Element, selfClosed: boolean] {
    const offset = this.#offset++;
    const name = this.#elementName();
    const attributes = new Map<string, Attribute>();
    for (;;) {
      const end = this.#take(/\/\s*>|>/y);
      if (end) return [{ name, offset, attributes, children: [] }, end !== '>'];
      const start = this.#offset;
      if ((this.#text[start] ?? '<') === '<') this.#expected(`the end of <${name}> of ${this.where(offset)}`);
      const key = this.#name(`an attribute or the end of <${name}>`);
      if (attributes.has(key)) this.fail(`The attribute ${key} is given twice.`, start);
      if (!this.#take(/=\s*/y)) this.#expected(`"=" after ${key}`);
      const written =
        this.#take(QUOTED)?.slice(1, -1) ??
        this.#take(UNQUOTED) ??
        this.#expected(`a value for ${key}, with both of its quotes or none`);
      if (!FOREIGN_ATTRIBUTE.test(key))
        attributes.set(key, { value: expandReferences(written).trim(), offset: start });
      this.#take(SPACE);
    }
  }
}
