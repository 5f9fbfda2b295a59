export { boardSvg, cellAtPoint } from './board.ts';
export { describeHand, handSvg } from './hand.ts';
export { label, node, PAPER, type SvgNode, toXml } from './node.ts';
export { face } from './pieces.ts';
export { SCORE_SIZE, scoreSvg } from './score.ts';
