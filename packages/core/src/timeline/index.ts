export { type Easing, easeIn, easeInOut, easeOut, linear } from './easing.ts';
export { type Mix, mixColor, mixNumber, mixPoint, type Point } from './mix.ts';
export {
  delay,
  fadeOut,
  parallel,
  sequence,
  stagger,
  type Timeline,
  type TweenOptions,
  timer,
  tween,
} from './timeline.ts';
