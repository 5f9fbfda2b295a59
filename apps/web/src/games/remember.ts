import type { Game } from '@noggin/core';
import { type RememberScene, type RememberTile, type RememberTypes, remember } from '@noggin/core/remember';
import { type CSSResultGroup, css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { GameElement, NUMERIC } from '../shell/game-element.ts';
import { keyLabel, loadKeyLabels } from '../shell/keyboard.ts';

const TONES = ['red', 'orange', 'green', 'blue', 'purple'];

const styles = css`
  .grid { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 10px; width: min(100%, var(--noggin-board-height, clamp(240px, 100vh - 280px, 620px))); margin: 0 auto; }
  .art .grid { --columns: 3; width: 120px; gap: 5px; }
  .tile { position: relative; aspect-ratio: 1; padding: 0; border: 2px solid color-mix(in srgb, var(--tone) 55%, var(--page)); border-radius: 20%; background: color-mix(in srgb, var(--tone) 10%, var(--raised)); color: var(--muted); font-weight: 600; }
  .answering .tile:hover { background: var(--cell); }
  .showing .tile { outline: 0; cursor: default; }
  .tile::after { content: '●' / ''; position: absolute; inset: -2px; display: grid; place-content: center; border-radius: inherit; background: var(--tone); box-shadow: 0 0 28px var(--tone); color: #fff; font-size: 2em; opacity: var(--glow, 0); forced-color-adjust: none; }
  .art .tile::after { font-size: 1em; box-shadow: 0 0 12px var(--tone); }
  .answering .tile::after, .cleared .tile::after, .tile.expected::after { content: '✓' / ''; }
  .tile.wrong::after { content: '✕' / ''; }
  .meters { display: flex; gap: 24px; justify-content: center; align-items: center; font-variant-numeric: tabular-nums; }
  .meters b { font-size: 1.5em; }
  .steps { text-align: center; color: var(--accent); letter-spacing: 3px; }
`;

/**
 * Remember Me: repeat a blinking sequence, fast.
 *
 * @tagname noggin-remember
 * @csspart tile - Each tile.
 */
export class NogginRemember extends GameElement<RememberTypes> {
  static override properties: PropertyDeclarations = { grid: NUMERIC };
  static override styles: CSSResultGroup = [GameElement.styles, styles];

  /** The width of the grid: 3, 4 or 5. By default 4. */
  declare grid: number | undefined;

  /** The scene has no cursor during the blinking, but the focus must stay somewhere. */
  #cursor = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void loadKeyLabels().then(() => this.requestUpdate());
  }

  /** @internal */
  protected game(): Game<RememberTypes> {
    return remember;
  }

  /** @internal */
  protected renderArt(): TemplateResult {
    const tiles = [0, 0.3, 0, 0, 0, 0.6, 1, 0, 0].map(
      (glow, index) => html`<i class="tile ${TONES[index % 5]}" .style=${`--glow:${glow}`}></i>`,
    );
    return html`<div class="grid">${tiles}</div>`;
  }

  /** @internal */
  protected renderTable({
    grid,
    tiles,
    phase,
    cursor,
    score,
    pending,
    lives,
    length,
    taps,
  }: RememberScene): TemplateResult {
    this.#cursor = cursor ?? this.#cursor % tiles.length;
    return html`
      <p class="meters">
        <span><b>${score}</b> <small>points${pending ? ` +${pending}` : ''}</small></span>
        <b role="img" aria-label="Lives: ${lives.filter(Boolean).length}">${lives.map((left) => (left ? '♥' : '♡'))}</b>
      </p>
      <div part="board" class="grid ${phase}" role="group" aria-label="Tiles" .style=${`--columns:${grid}`}>
        ${tiles.map((tile, index) => this.#renderTile(tile, index, grid))}
      </div>
      <p class="steps" aria-hidden="true">${'●'.repeat(taps) + '○'.repeat(length - taps)}</p>`;
  }

  #renderTile({ name, key, blink, echo, mark }: RememberTile, index: number, grid: number): TemplateResult {
    const tone = mark
      ? { wrong: 'red', expected: 'green' }[mark]
      : TONES[((index % grid) + Math.floor(index / grid)) % TONES.length];
    const label = key && keyLabel(key);
    const current = index === this.#cursor;
    return html`<button part="tile" class="tile ${tone} ${mark ?? ''}" aria-label="${name}${label ? `, key ${label}` : ''}" .style=${`--glow:${mark ? 1 : Math.max(blink, echo * 0.8)}`}
      data-roving ?data-focus=${current} tabindex=${current ? 0 : -1} @click=${() => this.session.dispatch({ type: 'pick', index })}>${label ?? name}</button>`;
  }
}
