/** Phones upright and on their sides, a tablet both ways, and a desktop. */
export const SIZES = [
  [360, 640],
  [390, 720],
  [640, 360],
  [720, 340],
  [768, 1024],
  [1024, 768],
  [1440, 900],
];
