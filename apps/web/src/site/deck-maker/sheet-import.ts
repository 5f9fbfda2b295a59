import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { fileField, textIn } from './controls.ts';
import type { Draft } from './draft.ts';
import { explain } from './explain.ts';
import { readGameFile } from './game-file.ts';
import { LARGEST_SHEET, MEGABYTE, MOST_ROWS } from './limits.ts';
import { guessSeparator, openSheet, readSheet, SEPARATORS, type Separator, type SheetRow } from './sheet.ts';
import { loadPasted, storePasted } from './storage.ts';
import { words } from './words/index.ts';

const PREVIEW_ROWS = 4;

export interface ImportTarget {
  /** @throws InputError */
  addSheet(rows: readonly SheetRow[], replace: boolean): void;
  openDraft(draft: Draft): void;
}

/** Takes pasted text or a file, and shows how it reads before any of it goes into the deck. */
export class SheetImport extends LitElement {
  @property({ attribute: false }) target!: ImportTarget;
  /** The deck has rows that new ones could replace. */
  @property({ type: Boolean }) replaceable = false;

  @state() private text = '';
  @state() private separator: Separator = 'none';
  @state() private headings = false;
  @state() private rows: readonly SheetRow[] = [];
  @state() private error = '';

  /** Takes text that was pasted elsewhere on the page. */
  paste(text: string): void {
    this.#read(text.replace(/\r\n?/g, '\n'));
    this.querySelector('textarea')?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#read(loadPasted());
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { sheet } = words;
    return html`
      <label for="sheet">${sheet.paste}</label>
      <textarea
        id="sheet"
        rows="4"
        wrap="off"
        spellcheck="false"
        placeholder=${sheet.example}
        .value=${live(this.text)}
        @input=${(event: Event) => this.#read(textIn(event))}
      ></textarea>
      <div class="row">
        <span class="button file">
          <span aria-hidden="true">${sheet.open}</span>
          ${fileField('open-file', sheet.open, '.csv,.tsv,.txt,.html,.htm', (file) => this.#open(file))}
        </span>
        <small>${sheet.limits(MOST_ROWS, LARGEST_SHEET / MEGABYTE)}</small>
      </div>
      ${this.error && html`<p class="fault" role="alert">${this.error}</p>`}
      ${this.text.trim() && this.#renderPreview()}
    `;
  }

  #renderPreview(): TemplateResult {
    const { sheet } = words;
    const pairs = this.rows.slice(this.headings ? 1 : 0);
    const [wide, ...alsoWide] = pairs.filter(({ cells }) => cells.slice(2).some(Boolean));
    const separators = (Object.keys(SEPARATORS) as Separator[]).map(
      (name) =>
        html`<option value=${name} .selected=${name === this.separator}>${sheet.separators[name]}</option>`,
    );
    return html`
      <div class="preview">
        <div class="row choices">
          <label>
            <input type="checkbox" .checked=${this.headings} @change=${() => (this.headings = !this.headings)}>
            ${sheet.headings}
          </label>
          <label>
            ${sheet.separator}
            <select @change=${(event: Event) => this.#read(this.text, textIn(event) as Separator)}>${separators}</select>
          </label>
        </div>
        ${this.rows.length ? this.#renderTable() : nothing}
        ${wide && html`<p class="note">${sheet.extraCells(wide.number, wide.cells.slice(2).find(Boolean) ?? '', alsoWide.length)}</p>`}
        ${pairs.length ? this.#renderButtons(pairs) : nothing}
      </div>
    `;
  }

  #renderTable(): TemplateResult {
    const more = this.rows.length - PREVIEW_ROWS;
    const rows = this.rows.slice(0, PREVIEW_ROWS).map(
      ({ number, cells: [card, twin] }, index) => html`
        <tr class=${this.headings && index === 0 ? 'skipped' : nothing}>
          <th scope="row">${number}</th>
          <td dir="auto">${card}</td>
          <td dir="auto">${twin}</td>
        </tr>
      `,
    );
    return html`
      <table aria-label=${words.sheet.preview}>${rows}</table>
      ${more > 0 ? html`<small>${words.sheet.more(more)}</small>` : nothing}
    `;
  }

  #renderButtons(pairs: readonly SheetRow[]): TemplateResult {
    const take = (replace: boolean): Promise<void> =>
      this.#report(() => {
        this.target.addSheet(pairs, replace);
        this.#read('');
      });
    return html`
      <div class="row">
        <button class="button primary" @click=${() => take(false)}>${words.sheet.add(pairs.length)}</button>
        ${this.replaceable ? html`<button class="button" @click=${() => take(true)}>${words.sheet.replace}</button>` : nothing}
      </div>
    `;
  }

  #read(text: string, separator: Separator = guessSeparator(text)): void {
    this.text = text;
    storePasted(text);
    this.separator = separator;
    this.rows = [];
    if (!text) this.headings = false;
    this.#report(() => {
      this.rows = readSheet(text, separator);
    });
  }

  #open(file: File): void {
    this.#report(async () => {
      if (/\.html?$/i.test(file.name)) this.target.openDraft(await readGameFile(file));
      else this.#read(await openSheet(file));
    });
  }

  /** Runs something that may meet bad input, which is then shown. */
  async #report(action: () => void | Promise<void>): Promise<void> {
    this.error = '';
    try {
      await action();
    } catch (error) {
      this.error = explain(error);
    }
  }
}
