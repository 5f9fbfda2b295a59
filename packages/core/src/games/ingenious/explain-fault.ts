import { sentenceFor } from '../../definition/words.ts';
import type { Fault } from './engine/faults.ts';
import { en } from './words/en.ts';

/** A fault for a bot's author. Their tools are in English, whatever language the players have. */
export function explainFault(fault: Fault): string {
  return sentenceFor(en.refusals, fault);
}
