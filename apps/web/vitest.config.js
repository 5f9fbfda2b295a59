export { default } from '@noggin/tooling/vitest';
