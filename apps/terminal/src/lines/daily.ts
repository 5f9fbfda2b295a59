import type { Game } from '@noggin/core';
import { type DailyStatus, dailyStatus, isLeft } from '@noggin/core/daily/status';
import { GAMES } from '@noggin/core/games/catalog';
import type { Session } from '@noggin/core/session';
import { enDaily as words } from '../words/en-daily.ts';

function statusOf({ environment, words }: Session, game: Game, day: string): DailyStatus {
  return dailyStatus(environment.archive, game, day, words);
}

export function gamesLeftToday(session: Session): Game[] {
  return GAMES.filter((game) => isLeft(statusOf(session, game, session.today).state));
}

export function describeWhatIsLeft(session: Session): string {
  const titles = gamesLeftToday(session).map(({ title }) => title);
  return titles.length ? words.left(titles) : words.allPlayed;
}

export function describeDailies(session: Session, day: string): string[] {
  const rows = GAMES.map((game) => {
    const { text, streakText } = statusOf(session, game, day);
    return words.row(game.title, text, day === session.today ? streakText : '');
  });
  return [words.heading(day), ...rows];
}
