export default {
  sizeLimitKb: 58,
  largest: 'grid="5"',
  // The blinking has begun by then.
  underWayMs: 1500,
};
