import { GAMES } from '@noggin/core/games/catalog';
import { describeSave, type Save } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import type { Shell } from './shell.ts';

/** One row of a menu or a form. */
export interface Choice {
  readonly label: string;
  /** A description, or the value of a setting. */
  readonly detail?: string;
  /** Text that typing changes, with what stands there while it is empty. */
  readonly field?: { readonly text: string; readonly placeholder: string; set(text: string): void };
  /** Starts a group of rows. */
  readonly gap?: boolean;
  activate?(): void;
  adjust?(step: number): void;
  remove?(): void;
}

/** As many as the menu has room for in 24 rows. */
const SAVES_PER_PAGE = 5;

function pageOfSaves({ saves, page }: Shell): Save[] {
  return saves.slice(page * SAVES_PER_PAGE, (page + 1) * SAVES_PER_PAGE);
}

function menuChoices(shell: Shell): Choice[] {
  const { session } = shell;
  const pages = Math.ceil(shell.saves.length / SAVES_PER_PAGE);
  const saves = pageOfSaves(shell).map((save, index) => ({
    label: `Continue ${save.game.title}`,
    detail: `${en.dayAndTime(save.date)}  ${describeSave(save, en)}`.trim(),
    gap: index === 0,
    activate: () => shell.resume(save),
    remove: () => shell.askToDiscard(save),
  }));
  const more = {
    label: 'More unfinished games',
    detail: `page ${shell.page + 1} of ${pages}`,
    activate: () => {
      shell.turnPage(1, pages);
      shell.focus = GAMES.length + pageOfSaves(shell).length;
    },
  };
  return [
    ...GAMES.map((game) => ({ label: game.title, detail: game.tagline, activate: () => shell.setUp(game) })),
    ...saves,
    ...(pages > 1 ? [more] : []),
    { label: 'Scores', gap: true, activate: () => session.go('scores') },
    { label: 'Quit', activate: shell.quit },
  ];
}

/** What can be chosen on the screen that is showing. */
export function choicesOf(shell: Shell): Choice[] {
  const { session } = shell;
  const { match } = session;
  const changeSetUp = { label: 'Set-up', activate: () => match && shell.setUp(match.game, match.options) };
  const scores = { label: 'Scores', activate: () => session.go('scores') };
  const leave = [
    { label: 'Menu', activate: () => session.go('menu') },
    { label: 'Quit', activate: shell.quit },
  ];
  switch (session.screen) {
    case 'menu':
      return menuChoices(shell);
    case 'setup':
      return shell.form?.choices() ?? [];
    case 'pause':
      return [
        { label: 'Resume', activate: () => session.go('back') },
        { label: 'Restart', detail: 'the same deal', gap: true, activate: () => session.restart() },
        { label: 'New game', detail: 'a new deal', activate: () => session.playAgain() },
        { ...changeSetUp, detail: 'players and settings' },
        { label: 'Help', gap: true, activate: () => session.go('help') },
        scores,
        ...leave,
      ];
    case 'result':
      return [
        { label: 'Play again', activate: () => session.playAgain() },
        { label: 'Same deal', activate: () => session.restart() },
        changeSetUp,
        scores,
        ...leave,
      ];
    case 'scores':
      return [
        {
          label: 'Back',
          activate: () => session.go('back'),
          adjust: (step) => shell.turnPage(step, shell.boards.length),
        },
      ];
    case 'help':
      return [{ label: 'Back', activate: () => session.go('back') }];
    case 'play':
      return [];
  }
}
