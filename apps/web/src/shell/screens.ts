import type { Game, GameTypes, Match } from '@noggin/core';
import type { Session } from '@noggin/core/session';
import { scoreboards } from '@noggin/core/storage';
import { ordinal } from '@noggin/core/words/en-grammar';
import { html, type TemplateResult } from 'lit';
import { button } from './button.ts';
import { scoreboardTables } from './scoreboards.ts';

/** What the pause and the result both offer. */
export function nextSteps<T extends GameTypes>(session: Session<T>, setUp: () => void): TemplateResult {
  return html`${button('Restart this deal', () => session.restart())}${button('Set-up', setUp)}${button('Scores', () => session.go('scores'))}`;
}

export function pauseScreen<T extends GameTypes>(
  session: Session<T>,
  more: TemplateResult,
  playAgain: () => void,
): TemplateResult {
  return html`<h3>Paused</h3>${button('Resume', () => session.go('back'), true)}${button('New game', playAgain)}${more}`;
}

export function resultScreen<T extends GameTypes>(
  session: Session<T>,
  review: unknown,
  more: TemplateResult,
  playAgain: () => void,
): TemplateResult {
  const { outcome, seed } = session.match as Match<T>;
  const rows = session.placings.map(
    ({ name, place, text, won, verdict }, _, all) => html`<tr>
      <td>${all.length > 1 ? ordinal(place) : won ? '★' : ''}</td><td><b><bdi>${name}</bdi></b>: ${text}<br><small>${verdict}</small></td>
    </tr>`,
  );
  return html`<h3 data-focus tabindex="-1">${outcome?.headline}</h3>
    ${outcome?.detail ? html`<p class="detail">${outcome.detail}</p>` : ''}
    <table part="standings">${rows}</table>
    ${button('Play again', playAgain, true)}<div class="row">${more}</div>
    ${review}<small>Seed: <bdi>${seed}</bdi></small>`;
}

export function helpScreen<T extends GameTypes>(
  session: Session<T>,
  game: Game<T>,
  options: T['options'],
): TemplateResult {
  const keys = [...game.controls.legend(options), ['Esc', 'pause']].map(
    ([key, action]) => html`<span><kbd>${key}</kbd> ${action}</span>`,
  );
  return html`<h3 data-focus tabindex="-1">How to play</h3>${game.help.map((paragraph) => html`<p>${paragraph}</p>`)}
    <p class="row">${keys}</p>${button('Back', () => session.go('back'), true)}`;
}

export function scoresScreen<T extends GameTypes>(session: Session<T>, game: Game<T>): TemplateResult {
  const boards = scoreboards(
    session.environment.archive.results().filter((result) => result.game === game.id),
  );
  return html`<h3 data-focus tabindex="-1">Scores</h3>${scoreboardTables(boards, ({ board }) => board)}${button('Back', () => session.go('back'), true)}`;
}
