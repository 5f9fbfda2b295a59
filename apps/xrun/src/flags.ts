import type { RuleSet } from '@noggin/core/ingenious';

export interface Flags {
  readonly out?: string;
  readonly text?: boolean;
  readonly json?: boolean;
  readonly coordinates?: boolean;
  readonly strategy?: string;
  readonly match?: readonly string[];
  readonly game?: number;
  readonly move?: number;
  readonly review?: boolean;
  readonly losses?: string;
  readonly rules: RuleSet;
  readonly seed?: string;
  readonly moveMs: number;
  readonly memoryMb: number;
  readonly ascii?: boolean;
  readonly color: boolean;
}
