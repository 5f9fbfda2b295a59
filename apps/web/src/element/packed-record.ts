import type { StoredRecord } from '@noggin/core/storage';

/** The type of a move, and the names of its other fields. */
type Shape = [type: string, ...fields: string[]];
/** The number of its shape, and the values of those fields. */
type PackedMove = [shape: number, ...values: unknown[]];
type PackedRecord = [date: string, head: object, shapes: Shape[], moves: PackedMove[]];

/**
 * A record in about a third of the room, since each kind of move is spelled out only once. The date comes first, so
 * that packed records sort by age.
 */
export function packRecord({ date, record: { moves, ...head } }: StoredRecord): string {
  const shapes: Shape[] = [];
  const packedMoves = moves.map(({ type, ...rest }): PackedMove => {
    const fields = Object.entries(rest).filter(([, value]) => value !== undefined);
    const shape: Shape = [type, ...fields.map(([name]) => name)];
    const known = shapes.findIndex((other) => `${other}` === `${shape}`);
    return [known < 0 ? shapes.push(shape) - 1 : known, ...fields.map(([, value]) => value)];
  });
  return JSON.stringify([date, head, shapes, packedMoves] satisfies PackedRecord);
}

/** @throws for a text that is no packed record */
export function unpackRecord(text: string): object {
  const [, head, shapes, packedMoves]: PackedRecord = JSON.parse(text);
  const moves = packedMoves.map(([shape, ...values]) => {
    const [type, ...fields] = shapes[shape] as Shape;
    return { type, ...Object.fromEntries(fields.map((name, index) => [name, values[index]])) };
  });
  return { ...head, moves };
}
