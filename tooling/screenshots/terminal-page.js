/** A font leaves seams between these, where a terminal fills the cell. */
const HALF_BLOCKS = new Map([
  ['▀', 'to bottom'],
  ['▄', 'to top'],
]);

/** @param {number} color @param {boolean} isDefault @param {string} fallback */
function css(color, isDefault, fallback) {
  return isDefault ? fallback : `#${color.toString(16).padStart(6, '0')}`;
}

/**
 * A true-colour terminal's screen as a page, cell by cell.
 * @param {import('@noggin/testing/terminal').TestTerminal} terminal
 */
export function terminalPage({ emulator }) {
  const cells = Array.from({ length: emulator.cols * emulator.rows }, (_, index) => {
    const [column, row] = [index % emulator.cols, Math.floor(index / emulator.cols)];
    const cell = emulator.buffer.active.getLine(row)?.getCell(column);
    if (!cell?.getWidth()) return '';
    const colors = [
      css(cell.getFgColor(), cell.isFgDefault(), '#e8e6ee'),
      css(cell.getBgColor(), cell.isBgDefault(), '#191820'),
    ];
    const [foreground, background] = cell.isInverse() ? colors.reverse() : colors;
    const style = `left:${column * 9}px;top:${row * 18}px;width:${cell.getWidth() * 9}px;color:${foreground};background:${background}`;
    const half = HALF_BLOCKS.get(cell.getChars());
    if (half)
      return `<i style="${style};background:linear-gradient(${half},${foreground} 50%,${background} 50%)"></i>`;
    const text = cell.getChars().replace(/[&<]/, (character) => `&#${character.charCodeAt(0)};`);
    return `<i style="${style};opacity:${cell.isDim() ? 0.55 : 1};font-weight:${cell.isBold() ? 700 : 400}">${text}</i>`;
  });
  return `<style>body{margin:0;background:#191820}main{position:relative;margin:10px}
    i{position:absolute;height:18px;font:normal 15px/18px 'DejaVu Sans Mono',monospace;text-align:center}</style><main>${cells.join('')}</main>`;
}
