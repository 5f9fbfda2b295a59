export default {
  sizeLimitKb: 45,
  largest: 'grid="5"',
  // The blinking has begun by then.
  underWayMs: 1500,
};
