import type { Bot, GameTypes, Match, Played } from '@noggin/core';
import { inventSeed } from '@noggin/core/common/random';
import { type Screen, Session } from '@noggin/core/session';
import type { Archive } from '@noggin/core/storage';
import { en } from '@noggin/core/words/en';
import { browserClock, prefersReducedMotion } from '@noggin/theme/clock';
import type { LitElement, ReactiveController } from 'lit';
import { fire } from './events.ts';

export interface SessionOwner<T extends GameTypes> {
  archive(): Archive;
  bot(name: string): Bot<T> | undefined;
  /** Where the cursor is and what it would do, where focus doesn't tell. */
  describeCursor(scene: T['scene']): string;
}

/** The one link from a session to an element: it redraws it, fires its events and words its announcements. */
export class SessionController<T extends GameTypes> implements ReactiveController {
  readonly session: Session<T>;
  /** For the live region. Each is a new object, so that the same words can be said twice. */
  announcement = { text: '' };
  readonly #element: LitElement;
  readonly #owner: SessionOwner<T>;
  #heard: { screen?: Screen; deals: number; notice?: string; cursor?: string } = { deals: 0 };

  constructor(element: LitElement, owner: SessionOwner<T>) {
    this.#element = element;
    this.#owner = owner;
    this.session = new Session<T>({
      clock: browserClock,
      home: 'setup',
      words: en,
      get archive() {
        return owner.archive();
      },
      get reducedMotion() {
        return prefersReducedMotion();
      },
      date: () => new Date().toISOString(),
      newSeed: () => inventSeed(Math.random),
      bot: owner.bot,
    });
    this.session.subscribe((played) => this.#follow(played));
    element.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#restIfUnseen);
    addEventListener('storage', this.#redraw);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#restIfUnseen);
    removeEventListener('storage', this.#redraw);
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(this.#restIfUnseen);
  }

  /** Another tab may have changed the unfinished games on offer. */
  readonly #redraw = (): void => this.#element.requestUpdate();

  readonly #restIfUnseen = (): void => {
    if (document.hidden || !this.#element.isConnected) this.session.suspend();
  };

  #follow(played?: Played<T>): void {
    const { match, screen, deals, remark } = this.session;
    this.#element.requestUpdate();
    if (!match) return;
    const before = this.#heard;
    const { notice, scene } = match;
    const cursor = this.#owner.describeCursor(scene);
    this.#heard = { screen, deals, notice, cursor };

    if (played) this.#announce(played.text && `${played.text} ${match.awaitsPerson ? scene.status : ''}`);
    else if (screen !== before.screen || deals !== before.deals)
      this.announcement = { text: screen === 'play' ? `${remark} ${scene.status}`.trim() : '' };
    else this.#announce((notice !== before.notice && notice) || (cursor !== before.cursor ? cursor : ''));

    const game = match.game.id;
    if (deals !== before.deals)
      fire(this.#element, 'noggin-start', {
        game,
        options: { ...match.options, secret: undefined } as T['options'],
      });
    if (deals !== before.deals) queueMicrotask(this.#restIfUnseen);
    if (played) this.#fireMove(match, played);
  }

  #fireMove({ game, outcome, record }: Match<T>, { move }: Played<T>): void {
    fire(this.#element, 'noggin-move', { game: game.id, move });
    if (outcome) fire(this.#element, 'noggin-end', { game: game.id, outcome, record });
  }

  #announce(text: string): void {
    if (text) this.announcement = { text };
  }
}
