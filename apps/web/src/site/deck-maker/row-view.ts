import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fileField, icon, textIn } from './controls.ts';
import { type Row, SIDES, type Side } from './draft.ts';
import type { Remark } from './remarks.ts';
import { words } from './words/index.ts';

export interface RowActions {
  relabel(side: Side, label: string): void;
  addPicture(side: Side, file: File): void;
  removePicture(side: Side): void;
  remove(): void;
}

/** The id of one of a row's parts. */
export function partId(number: number, part: Side | `${Side}-picture` | 'remove' | 'remarks'): string {
  return `row-${number}-${part}`;
}

function picture({ number, ...faces }: Row, side: Side, actions: RowActions): TemplateResult {
  const { image } = faces[side];
  const id = partId(number, `${side}-picture`);
  if (!image) {
    const field = fileField(id, words.rows.addPicture(number, side), 'image/*', (file) =>
      actions.addPicture(side, file),
    );
    return html`<span class="icon file">${icon('picture')}${field}</span>`;
  }
  const label = words.rows.removePicture(number, side);
  return html`
    <button
      id=${id}
      class="icon thumbnail"
      aria-label=${label}
      title=${label}
      @click=${() => actions.removePicture(side)}
    >
      <img src=${image} alt="">${icon('close')}
    </button>
  `;
}

function face(row: Row, side: Side, remarks: readonly Remark[], actions: RowActions): TemplateResult {
  const own = remarks.filter((remark) => remark.side === side);
  return html`
    <div class="face">
      <input
        type="text"
        id=${partId(row.number, side)}
        dir="auto"
        autocomplete="off"
        autocapitalize="none"
        aria-label=${words.rows.field(row.number, side)}
        aria-invalid=${own.some(({ fault }) => fault)}
        aria-describedby=${own.length ? partId(row.number, 'remarks') : nothing}
        placeholder=${side === 'twin' && row.card.label ? words.rows.same : words.rows.sides[side]}
        .value=${live(row[side].label)}
        @input=${(event: Event) => actions.relabel(side, textIn(event))}
      >
      ${picture(row, side, actions)}
    </div>
  `;
}

/** One pair of the deck, with the remarks on it. */
export function rowView(row: Row, remarks: readonly Remark[], actions: RowActions): TemplateResult {
  const removal = words.rows.remove(row.number);
  return html`
    <li>
      <span class="number" aria-hidden="true">${row.number}</span>
      ${SIDES.map((side) => face(row, side, remarks, actions))}
      <button id=${partId(row.number, 'remove')} class="icon remove" aria-label=${removal} title=${removal} @click=${actions.remove}>${icon('close')}</button>
      <div class="remarks" id=${partId(row.number, 'remarks')}>
        ${remarks.map(({ text, fault }) => html`<p class=${fault ? 'fault' : 'note'}>${text}</p>`)}
      </div>
    </li>
  `;
}
