import { detectCapabilities } from '@noggin/canvas/capabilities';
import { InputError } from '@noggin/core';
import { printable } from '@noggin/core/common/errors';
import { inventSeed } from '@noggin/core/common/random';
import {
  type Frame,
  framesOfRecord,
  framesOfState,
  stateOfFrame,
} from '@noggin/core/games/ingenious/viewer/frames';
import { readInput } from './input.ts';
import { pictureFormat, writePicture } from './output/picture.ts';
import { frameText } from './output/text.ts';
import { type Replay, runThrough } from './replay.ts';
import { type MatchSettings, playMatch, suggest } from './strategies.ts';
import { showInWindow } from './window/window.ts';

export interface Flags extends Omit<MatchSettings, 'seed'> {
  readonly out?: string;
  readonly text?: boolean;
  readonly json?: boolean;
  readonly coordinates?: boolean;
  readonly strategy?: string;
  readonly match?: readonly string[];
  readonly game?: number;
  readonly seed?: string;
  readonly ascii?: boolean;
  readonly color: boolean;
}

async function loadReplay(file: string | undefined, flags: Flags): Promise<Replay> {
  if (flags.match) {
    if (file !== undefined) throw new InputError('--match plays a new game, so it takes no file.');
    const seed = flags.seed ?? inventSeed(Math.random);
    const coming = playMatch(flags.match, { ...flags, seed });
    return { kind: 'game', title: `Seed ${seed}`, frames: [(await coming.next()).value], coming };
  }
  const input = await readInput(file, flags.game);
  const title = file ?? 'Standard input';
  if ('record' in input) {
    if (flags.strategy) throw new InputError("--strategy needs a state's XML, and this is a recorded game.");
    return { kind: 'game', title, frames: framesOfRecord(input.record) };
  }
  if (flags.game) throw new InputError("--game needs a log, and this is a state's XML.");
  const frames = framesOfState(input.state);
  if (flags.strategy)
    frames.push(
      await suggest(frames.pop() as Frame, input.state, flags.strategy, {
        ...flags,
        seed: flags.seed ?? 'xrun',
      }),
    );
  return { kind: 'state', title, frames };
}

async function printText(replay: Replay, flags: Flags): Promise<void> {
  const tell = ({ caption, event }: Frame): void =>
    console.log(event ? caption : `${printable(replay.title)}. ${caption}`);
  const last = await runThrough(replay, replay.kind === 'game' ? tell : undefined);
  const picture = frameText(
    last,
    flags.coordinates,
    detectCapabilities(process.stdout.isTTY, process.env, flags),
  );
  console.log(replay.kind === 'game' ? `\n${picture}` : `${picture}\n\n${last.caption}`);
}

export async function show(file: string | undefined, flags: Flags): Promise<void> {
  const format = flags.out === undefined ? undefined : pictureFormat(flags.out);
  const replay = await loadReplay(file, flags);
  if (flags.json) {
    const last = await runThrough(replay);
    if (flags.strategy && !last.preview) console.error(last.caption);
    console.log(JSON.stringify({ ...stateOfFrame(last), suggestion: last.preview?.placement }));
  } else if (flags.out && format)
    await writePicture(flags.out, format, await runThrough(replay), flags.coordinates);
  else if (flags.text) await printText(replay, flags);
  else {
    const obstacle = await showInWindow(replay, flags.coordinates === true);
    if (!obstacle) return;
    await printText(replay, flags);
    console.error(
      `xrun: ${obstacle}, so this is the text picture. A window needs a display and a browser; --out picture.png writes a file.`,
    );
  }
}
