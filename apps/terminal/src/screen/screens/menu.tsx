import type { Game } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import type { Action } from '@noggin/core/session';
import { describeSave, type Save } from '@noggin/core/storage';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PlayContext } from '../../play-context.ts';
import { useAppContext } from '../app-context.ts';
import { ChoiceList } from '../components/choices.tsx';
import { Frame } from '../components/frame.tsx';
import { Picture } from '../components/picture.tsx';
import { Styled } from '../components/styled.tsx';
import { type Choice, useChoices } from '../hooks/use-choices.ts';
import { useListener } from '../hooks/use-listener.ts';
import { useLiveState } from '../hooks/use-live-state.ts';
import { usKey } from '../input/keyboard-layouts.ts';
import { choicesLegend } from '../legend.ts';
import { logo } from './logo.ts';

/** The rows that games and saves share in the smallest window. */
const LIST_ROWS = 9;
const SAVES_PER_PAGE = Math.max(1, LIST_ROWS - GAMES.length);
const QUIT_KEY = 'q';

interface MenuProps {
  readonly context: Pick<PlayContext, 'saves' | 'resume'>;
  readonly actions: readonly Action[];
  onChoose(game: Game): void;
  onQuit(): void;
}

export function Menu({ context, actions, onChoose, onQuit }: MenuProps): ReactNode {
  const { session, capabilities, router, words } = useAppContext();
  // The files are read when the menu opens, and not for each frame.
  const [saves, setSaves] = useLiveState(context.saves);
  const [page, setPage] = useLiveState(() => 0);
  const [discarding, setDiscarding] = useLiveState<Save | undefined>(() => undefined);
  const choices = useChoices(listChoices);
  useListener(router.presses, (type) => type === 'click' && setDiscarding(undefined));

  function pageCount(): number {
    return Math.ceil(saves().length / SAVES_PER_PAGE);
  }

  function shownSaves(): Save[] {
    return saves().slice(page() * SAVES_PER_PAGE, (page() + 1) * SAVES_PER_PAGE);
  }

  function listChoices(): Choice[] {
    const more = {
      label: words.menu.moreSaves,
      detail: words.menu.page(page() + 1, pageCount()),
      run: turnPage,
    };
    return [
      ...GAMES.map((game) => ({ label: game.title, detail: game.tagline, run: () => onChoose(game) })),
      ...shownSaves().map((save, index) => ({
        label: words.menu.continueGame(save.game.title),
        detail: words.menu.save(save.date, describeSave(save, words.shared)),
        startsGroup: index === 0,
        run: () => context.resume(save).catch((error) => router.fail(error)),
        remove: () => setDiscarding(save),
      })),
      ...(pageCount() > 1 ? [more] : []),
      ...actions.map((action, index) => ({ ...action, startsGroup: index === 0 })),
    ];
  }

  /** The focus stays on the row that turns the page, wherever the next page puts it. */
  function turnPage(): void {
    setPage((page() + 1) % pageCount());
    choices.setFocus(GAMES.length + shownSaves().length);
  }

  function answerDiscard(save: Save, key: string): void {
    setDiscarding(undefined);
    if (usKey(key).toLowerCase() !== words.menu.discardKey) return;
    session.environment.archive.discard(save);
    setSaves(context.saves());
    setPage(0);
    choices.setFocus(0);
  }

  function press(key: string): void {
    const save = discarding();
    if (save) answerDiscard(save, key);
    else if (usKey(key) === QUIT_KEY) onQuit();
    else if (!choices.press(key)) session.press(key);
  }

  return (
    <Frame
      question={discarding() && words.menu.askToDiscard}
      legend={[
        ...choicesLegend(words),
        ...(choices.all[choices.focus]?.remove ? [{ key: 'Delete', action: words.legend.discard }] : []),
      ]}
      exits={[
        { key: '?', action: words.legend.help },
        { key: QUIT_KEY, action: words.legend.quit },
      ]}
      onKey={press}
    >
      <Picture canvas={logo(capabilities)} />
      <Box marginBottom={2}>
        <Styled dim>{words.menu.tagline}</Styled>
      </Box>
      <ChoiceList choices={choices} width={saves().length ? 76 : 64} />
    </Frame>
  );
}
