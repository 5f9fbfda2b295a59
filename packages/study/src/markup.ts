// A study's page carries its script and its games, so that it opens from disk and can be sent as one file.
import { readFile } from 'node:fs/promises';
import type { Showing } from './study.ts';

/** Each app bundles the page into a folder beside its own script. */
export function studyScript(): Promise<string> {
  return readFile(new URL('study/page.js', import.meta.url), 'utf8');
}

/** For a `<script type="application/json">` in the element. No text in it can end that script. */
export function showingJson(showing: Showing): string {
  return JSON.stringify(showing).replaceAll('<', '\\u003c');
}

/** A whole page. Without a showing, it gets one from its server, as events from the address `showing`. */
export async function studyPage(showing?: Showing): Promise<string> {
  const data = showing ? `<script type="application/json">${showingJson(showing)}</script>` : '';
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>xrun</title><link rel="icon" href="data:,">
<style>body { margin: 0; display: grid; min-height: 100vh }</style>
<noggin-study whole>${data}</noggin-study><script>${await studyScript()}</script></html>
`;
}
