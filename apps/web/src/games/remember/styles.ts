import { type CSSResult, css } from 'lit';

export const styles: CSSResult = css`
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 10px;
    width: min(100%, var(--noggin-board-height, clamp(240px, 100vh - 280px, 620px)));
    margin: 0 auto;
  }
  .art .grid {
    --columns: 3;
    width: 120px;
    gap: 5px;
  }
  .tile {
    position: relative;
    aspect-ratio: 1;
    padding: 0;
    border: 2px solid color-mix(in srgb, var(--tone) 55%, var(--page));
    border-radius: 20%;
    background: color-mix(in srgb, var(--tone) 10%, var(--raised));
    color: var(--muted);
    font-weight: 600;
  }
  .showing .tile {
    outline: 0;
    cursor: default;
  }
  .answering .tile:hover {
    background: var(--cell);
  }
  .tile::after {
    content: "●" / "";
    position: absolute;
    inset: -2px;
    display: grid;
    place-content: center;
    border-radius: inherit;
    background: var(--tone);
    box-shadow: 0 0 28px var(--tone);
    color: #fff;
    font-size: 2em;
    opacity: var(--glow, 0);
    forced-color-adjust: none;
  }
  .art .tile::after {
    font-size: 1em;
    box-shadow: 0 0 12px var(--tone);
  }
  .answering .tile::after,
  .cleared .tile::after,
  .tile.expected::after {
    content: "✓" / "";
  }
  .tile.wrong::after {
    content: "✕" / "";
  }
  .meters {
    display: flex;
    gap: 24px;
    justify-content: center;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }
  .meters b {
    font-size: 1.5em;
  }
  .steps {
    text-align: center;
    color: var(--accent);
    letter-spacing: 3px;
  }
`;
