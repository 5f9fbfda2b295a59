import { wrapWords } from '@noggin/canvas';
import type { ReactNode } from 'react';
import { Styled } from './components/styled.tsx';

/** A part of a screen that stays on one page. */
export interface Block {
  readonly rows: number;
  readonly node: ReactNode;
}

/** Ink's own wrapping would start some lines with a space. */
export function textBlock(text: string, width: number, dim = false): Block {
  const lines = wrapWords(text, width);
  return {
    rows: lines.length,
    node: (
      <Styled wrap dim={dim}>
        {lines.join('\n')}
      </Styled>
    ),
  };
}

/** Blocks in order, with a row between them, on as many pages as they need. */
export function paginate(blocks: readonly Block[], height: number): Block[][] {
  const pages: Block[][] = [];
  let room = 0;
  for (const block of blocks) {
    if (block.rows > room) {
      pages.push([]);
      room = height;
    }
    pages.at(-1)?.push(block);
    room -= block.rows + 1;
  }
  return pages;
}
