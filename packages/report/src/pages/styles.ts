import { DARK_TOKENS, LIGHT_TOKENS } from '@noggin/theme/tokens';

export const STYLES = `
:root { color-scheme: light dark; ${LIGHT_TOKENS} --warning: #b3261e; }
@media screen and (prefers-color-scheme: dark) {
  :root { ${DARK_TOKENS} --warning: #ff9b94; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px / 1.45 system-ui, sans-serif; }
main { max-width: 76em; margin: auto; padding: clamp(12px, 3vw, 40px); overflow-wrap: anywhere; }
h1 { margin: 0.1em 0 0.3em; font-size: clamp(1.6em, 5vw, 2.4em); line-height: 1.15; }
h2 { margin: 1.7em 0 0.3em; font-size: 1.3em; }
p, ul { max-width: 48em; margin: 0 0 0.8em; }
p, small, thead, .figures dt { color: var(--muted); }
a { color: var(--accent); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.warning { color: var(--warning); font-weight: 600; }

.card, noggin-study { border-radius: 12px; box-shadow: 0 0 0 1px var(--cell); }
.card { margin: 0; background: var(--raised); }
noggin-study { --noggin-radius: 12px; --noggin-board-height: min(30em, 70vh); }
dl.card > div { padding: 0.6em 1em; }
dl.card > div + div, tbody tr { border-top: 1px solid var(--cell); }
dl.card dt { font-weight: 600; }
dd { margin: 0; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); gap: 0.7em; }
.figures .card { display: flex; flex-direction: column-reverse; padding: 0.6em 0.9em; }
.figures dt { font-size: 0.875em; }
.figures dd { font-size: 1.7em; font-weight: 700; line-height: 1.2; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr)); gap: 1em; }

/* A shade at the right edge says that there is more. A cover that scrolls with the table hides it at the end. */
.card.wide {
  overflow-x: auto;
  background:
    linear-gradient(to left, var(--raised) 50%, transparent) right / 48px 100% no-repeat local,
    linear-gradient(to left, color-mix(in srgb, var(--ink) 25%, transparent), transparent) right / 16px 100% no-repeat,
    var(--raised);
}
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.pair table { height: 100%; }
th, td { padding: 0.45em 0.7em; font-weight: 400; text-align: end; white-space: nowrap; overflow-wrap: normal; }
thead th { font-size: 0.8125em; font-weight: 600; }
.name, .text { text-align: start; }
.name { max-width: min(18em, 34vw); overflow: hidden; text-overflow: ellipsis; }
.name a { font-weight: 600; }
.text { white-space: normal; }
.fill { width: 50%; min-width: 3em; }
.bar, .bar div { height: 0.7em; border-radius: 0.35em; background: var(--cell); print-color-adjust: exact; }
.bar div { background: var(--accent); }

.plot { position: relative; width: 50%; min-width: 260px; }
.plot svg { position: absolute; top: 0; left: 20px; width: calc(100% - 40px); height: 100%; overflow: visible; }
.plot text { fill: currentColor; text-anchor: middle; }
.plot line { stroke: var(--cell); }
.plot .interval { stroke: var(--accent); stroke-width: 4; stroke-linecap: round; opacity: 0.5; }
.plot .beyond { fill: var(--accent); font-size: 1.25em; font-weight: 700; dominant-baseline: central; }
.plot circle { fill: var(--accent); }

.crosstable { print-color-adjust: exact; }
.crosstable :is(td, th):not(.name) { min-width: 2.6em; padding-inline: 0.3em; text-align: center; }
.crosstable .name { position: sticky; left: 0; width: 12em; background: var(--raised); }
.crosstable thead th { padding-top: 0.8em; vertical-align: bottom; }
.crosstable thead bdi { display: inline-block; max-height: 9em; overflow: hidden; writing-mode: vertical-rl; text-overflow: ellipsis; rotate: 180deg; }
.dense { font-size: 0.75em; }
.dense :is(td, th):not(.name) { min-width: 0; padding-inline: 0.1em; }
.dense .name { width: auto; max-width: 9em; }

@media (max-width: 40em) {
  table { font-size: 0.875em; }
  th, td { padding-inline: 0.45em; }
  .plot { min-width: 130px; }
  .plot text:not(:first-child, :last-child) { display: none; }
  .standings td small { display: none; }
}
`;
