/** The report of a button at a place: 0 is a left click, and 35 a move. */
export function mouse(button, { x, y }) {
  return `\u001B[<${button};${x + 1};${y + 1}M`;
}

/** Where a text of single-width characters first stands on the screen. */
export function find(terminal, text) {
  const y = terminal.lines.findIndex((line) => line.includes(text));
  return { x: terminal.lines[y].indexOf(text), y };
}
