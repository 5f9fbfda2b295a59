import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { repeat } from 'lit/directives/repeat.js';
import { dropDoublePress } from './controls.ts';
import {
  EMPTY_DRAFT,
  filledRows,
  type Row,
  type Side,
  withBlankRow,
  withFace,
  withoutRow,
  withPicture,
  withSheet,
} from './draft.ts';
import { DraftController } from './draft-controller.ts';
import { explain } from './explain.ts';
import { LARGEST_FILE, MEGABYTE, MOST_PICTURES } from './limits.ts';
import { readPicture } from './picture.ts';
import { type Remark, remarksOn } from './remarks.ts';
import { partId, rowView } from './row-view.ts';
import type { ImportTarget, SheetImport } from './sheet-import.ts';
import { words } from './words/index.ts';

/** The deck maker's three steps: bring in rows, edit them, and play or download the deck. */
export class DeckMaker extends LitElement {
  /** Why the last picture or row could not be added. It shows in that row. */
  @state() private refusal: Remark | undefined;
  readonly #draft = new DraftController(this);

  readonly #importTarget: ImportTarget = {
    addSheet: (rows, replace) => {
      this.#draft.edit(
        withSheet(this.#draft.current, rows, replace),
        replace ? words.lost.replaced : undefined,
      );
      this.#focus('pairs');
    },
    openDraft: (draft) => {
      this.#draft.edit(draft, filledRows(this.#draft.current).length ? words.lost.replaced : undefined);
      this.#focus('pairs');
    },
  };

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['keydown', 'click'] as const) this.addEventListener(type, dropDoublePress, true);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** A message about the draft as it was goes when the draft changes. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('refusal')) this.refusal = undefined;
  }

  protected override render(): TemplateResult {
    const filled = filledRows(this.#draft.current);
    const remarks = remarksOn(filled);
    const { loss, stored } = this.#draft;
    return html`
      <section>
        <h2>${words.steps.bring}</h2>
        <sheet-import .target=${this.#importTarget} .replaceable=${filled.length > 0}></sheet-import>
      </section>
      <section>
        <h2 id="pairs" tabindex="-1">${words.steps.check}</h2>
        ${this.#renderRows(this.refusal ? [...remarks, this.refusal] : remarks)}
      </section>
      <section>
        <h2>${words.steps.play}</h2>
        <deck-finish
          .draft=${this.#draft.current}
          .faults=${remarks.filter(({ fault }) => fault)}
          .retitle=${(title: string) => this.#draft.edit({ ...this.#draft.current, title })}
        ></deck-finish>
      </section>
      <div class="toasts" role="status">
        ${stored ? nothing : html`<p>${words.notStored}</p>`}
        ${loss && html`<p>${loss.text}<button class="button" @click=${() => this.#undo()}>${words.lost.undo}</button></p>`}
      </div>
    `;
  }

  #renderRows(remarks: readonly Remark[]): TemplateResult {
    const rows = repeat(
      this.#draft.current.rows,
      ({ number }) => number,
      (row) =>
        this.#renderRow(
          row,
          remarks.filter(({ number }) => number === row.number),
        ),
    );
    return html`
      <p>${words.rows.help}</p>
      <ul class="rows" @paste=${this.#pasteInRow}>${rows}</ul>
      <p class="unseen" role="alert">${this.refusal?.text}</p>
      <div class="row">
        <button id="add-row" class="button" @click=${() => this.#addRow()}>${words.rows.add}</button>
        <button class="button" @click=${() => this.#clear()}>${words.rows.clear}</button>
      </div>
      <small>${words.picture.limits(MOST_PICTURES, LARGEST_FILE / MEGABYTE)}</small>
    `;
  }

  #renderRow(row: Row, remarks: readonly Remark[]): TemplateResult {
    const { number } = row;
    return rowView(row, remarks, {
      relabel: (side, label) => this.#draft.edit(withFace(this.#draft.current, number, side, { label })),
      addPicture: (side, file) => this.#addPicture(number, side, file),
      removePicture: (side) => this.#removePicture(number, side),
      remove: () => {
        this.#draft.edit(withoutRow(this.#draft.current, number), words.lost.row(number));
        const next = this.#draft.current.rows.find((each) => each.number > number);
        this.#focus(next ? partId(next.number, 'remove') : 'add-row');
      },
    });
  }

  /** Several cells that are pasted into one field are meant as rows. */
  readonly #pasteInRow = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    this.querySelector<SheetImport>('sheet-import')?.paste(text);
  };

  #addRow(): void {
    const last = this.#draft.current.rows.at(-1)?.number ?? 0;
    try {
      this.#draft.edit(withBlankRow(this.#draft.current));
      this.#focus(partId(last + 1, 'card'));
    } catch (error) {
      this.refusal = { number: last, side: 'card', text: explain(error), fault: false };
    }
  }

  async #addPicture(number: number, side: Side, file: File): Promise<void> {
    try {
      const image = await readPicture(file);
      this.#draft.edit(withPicture(this.#draft.current, number, side, image, file.name));
      // A large picture takes a moment, in which the visitor may have begun to type elsewhere.
      const id = partId(number, `${side}-picture`);
      if (document.activeElement?.id === id) this.#focus(id);
    } catch (error) {
      this.refusal = { number, side, text: words.picture.refused(number, explain(error)), fault: false };
    }
  }

  #removePicture(number: number, side: Side): void {
    this.#draft.edit(
      withFace(this.#draft.current, number, side, { image: undefined }),
      words.lost.picture(number),
    );
    this.#focus(partId(number, `${side}-picture`));
  }

  /** A second press must not replace the way back. */
  #clear(): void {
    if (this.#draft.current !== EMPTY_DRAFT) this.#draft.edit(EMPTY_DRAFT, words.lost.cleared);
  }

  #undo(): void {
    this.#draft.undo();
    this.querySelector<HTMLElement>('#pairs')?.focus({ preventScroll: true });
  }

  async #focus(id: string): Promise<void> {
    await this.updateComplete;
    document.getElementById(id)?.focus();
  }
}
