import { type CSSResultGroup, css } from 'lit';

/** The frame is a container, and so has no width of its own. The host asks for one where the page sets none. */
const frame = css`
  :host::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(280px, 44em);
  }
  .icon {
    flex: none;
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: auto;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .toolbar select {
    flex: 1 1 0;
    width: 0;
    min-width: 7em;
    padding-inline: 0.5em;
  }
  .toolbar .button {
    padding-inline: 0.7em;
    font-size: 0.9375em;
  }
  .views {
    display: flex;
    flex: 1 1 100%;
    border-radius: 0.7em;
    background: var(--cell);
  }
  .views button {
    flex: 1;
    min-height: 44px;
    padding: 0 1.25em;
    border: 3px solid var(--cell);
    border-radius: inherit;
    background: none;
    font-weight: 600;
    overflow-wrap: normal;
  }
  .views [aria-pressed="true"] {
    background: var(--raised);
    color: var(--accent);
  }
  .report {
    padding: 0.6em 0.875em;
    border: 1px solid var(--tone);
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--tone) 12%, var(--raised));
  }
  .report[data-empty] {
    position: absolute;
    padding: 0;
    border: 0;
  }
  .about {
    text-align: center;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    padding: clamp(0.875em, 2.5cqw, 1.5em);
    border-radius: 1.1em;
    background: var(--raised);
  }
  .empty {
    justify-items: center;
    gap: 0.6em;
    padding-block: 2.5em;
    text-align: center;
  }
  .empty svg {
    width: 7em;
    margin-bottom: 0.5em;
  }
  .empty rect {
    fill: var(--tone);
  }
  .empty p {
    max-width: 30em;
    color: var(--muted);
  }
  @container (width >= 38em) {
    .views {
      flex: none;
      margin-right: auto;
    }
    .toolbar select {
      flex: 0 1 11em;
    }
  }
  @media (forced-colors: active) {
    .views [aria-pressed="true"] {
      border-color: Highlight;
      text-decoration: underline;
    }
    .card,
    .history {
      border: 1px solid;
    }
  }
`;

const cardHead = css`
  .card-head {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 0.75em;
    align-items: center;
    justify-content: space-between;
  }
  .card-head h2 {
    font-size: 1.35em;
  }
  .card-head select {
    max-width: min(100%, 14em);
    padding-inline: 0.5em;
  }
  .name {
    color: var(--muted);
  }
  .streak {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.4em 0.3em;
    align-items: center;
    color: var(--muted);
  }
  .streak b {
    flex: 1;
    font-size: 0.875em;
  }
  .streak.alive {
    color: inherit;
  }
  .streak.alive .icon {
    fill: var(--tone);
    stroke: var(--tone);
  }
  .days {
    display: flex;
    flex-basis: 100%;
    gap: 0.2em;
  }
  .days i {
    flex: 1;
    height: 0.6em;
    border: 1px solid transparent;
    border-radius: 0.3em;
    background: var(--cell);
  }
  .days :last-child {
    border-color: var(--tone);
  }
  .days .finished {
    background: var(--tone);
    forced-color-adjust: none;
  }
  @container (width >= 44em) {
    .streak {
      flex: 0 1 18em;
      margin-left: auto;
    }
  }
`;

const sheet = css`
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin: 0;
  }
  .facts div {
    flex: auto;
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.6em 0.7em;
    border-radius: 0.7em;
    background: var(--page);
    line-height: 1.2;
  }
  dt {
    color: var(--muted);
    font-size: 0.8125em;
  }
  dd {
    margin: 0;
    color: var(--accent);
    font-size: clamp(1.25em, 3cqw, 1.75em);
    font-weight: 700;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 1.25em 2.5em;
    align-items: start;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  caption {
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 0.5em 0 0.5em 0.6em;
    font-weight: inherit;
    text-align: end;
    overflow-wrap: normal;
  }
  th:first-child {
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  thead {
    color: var(--muted);
  }
  tbody tr {
    border-top: 1px solid var(--cell);
  }
`;

const history = css`
  .pager {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
  .pager small {
    flex: 0 1 16em;
    line-height: 1.2;
    text-align: center;
  }
  .pager .button {
    display: grid;
    flex: none;
    place-items: center;
    padding: 0;
  }
  .history {
    margin: 0;
    padding: 0.25em;
    border-radius: 1.1em;
    background: var(--raised);
    list-style: none;
  }
  .history li + li {
    border-top: 1px solid var(--cell);
  }
  .entry {
    position: relative;
    display: grid;
    grid-template:
      "title date open" auto
      "result result open" auto
      "players players open" auto
      "reason reason open" auto / minmax(0, 1fr) auto 1.25em;
    column-gap: 0.4em;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0.6em 0.25em 0.6em 0.7em;
    border: 0;
    border-radius: 0.85em;
    outline-offset: -3px;
    background: none;
    line-height: 1.3;
    text-align: start;
  }
  .entry .title {
    grid-area: title;
  }
  .entry .result {
    grid-area: result;
  }
  .entry .players {
    grid-area: players;
  }
  .entry .date {
    grid-area: date;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  .entry .reason {
    grid-area: reason;
    font-size: 0.8125em;
    font-style: italic;
  }
  .entry .icon {
    grid-area: open;
    color: var(--accent);
  }
  @container (width >= 48em) {
    .entry {
      grid-template:
        "title result players date open" auto
        ". reason reason reason open" auto / minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr) auto 1.25em;
      column-gap: 1em;
      padding: 0.75em 0.5em 0.75em 1em;
    }
  }
  @media (hover: hover) {
    button.entry:hover {
      background: color-mix(in srgb, var(--accent) 9%, transparent);
    }
  }
`;

const review = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    border: 0;
    background: linear-gradient(var(--page), var(--page)), Canvas;
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #0f0e1499;
  }
  .review-head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.75em;
    align-items: center;
    padding: 0.5em 0.625em 0;
    line-height: 1.2;
  }
  .review-head .button {
    display: flex;
    grid-row: span 2;
    align-items: center;
    padding-left: 0.4em;
  }
  .review-head :is(h2, small) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .review-head h2 {
    font-size: 1.1em;
  }
  noggin-replay {
    flex: 1 1 0;
    min-height: 0;
  }
  @media (min-width: 48em) and (min-height: 40em) {
    dialog {
      width: min(72em, 100% - 3em);
      height: min(54em, 100% - 3em);
      border-radius: 1.1em;
      box-shadow: 0 0 2em #0005;
    }
    .review-head {
      padding: 1em 1.25em 0;
    }
  }
`;

export const styles: CSSResultGroup = [frame, cardHead, sheet, history, review];
