// The lesson's English. It names no key and no direction, since each app has its own keys and turns the board its own way.

/** What to do, and what to say when a move doesn't do it. */
interface Task {
  readonly text: string;
  readonly missed: string;
}

export interface StepWords {
  readonly title: string;
  /** One for each goal of the step. */
  readonly tasks: readonly Task[];
  readonly done: string;
}

type StepName = 'place' | 'lines' | 'stops' | 'weakest' | 'bonus' | 'swap' | 'end';

const steps: Readonly<Record<StepName, StepWords>> = {
  place: {
    title: 'Place a tile',
    tasks: [
      {
        text: 'Your first tile goes next to one of the six start cells. Place it so that a half touches its own colour.',
        missed:
          'That would score nothing. Move, rotate or flip the tile until a half touches a start cell of its own colour.',
      },
    ],
    done: 'Your first point! From now on, a tile may go on any two free cells.',
  },
  lines: {
    title: 'Score along lines',
    tasks: [
      {
        text: 'A half scores every cell of its colour in the straight lines that lead away from it. Find the cell where red scores 5.',
        missed: 'There is more to be had. Put the red half in the centre, where both red lines end.',
      },
    ],
    done: 'A line of 3 and a line of 2 make 5. The tile itself never counts.',
  },
  stops: {
    title: 'What stops a line',
    tasks: [
      {
        text: 'A line stops at a gap, or at another colour. Five yellows lie in one row here: find the cell where yellow scores 3.',
        missed:
          'A gap or another colour cuts that short. Put the yellow half at the open end of the three yellows.',
      },
    ],
    done: 'That is 3. The blue cell stops the line, so the yellows beyond it count for nothing.',
  },
  weakest: {
    title: 'Your weakest colour',
    tasks: [
      {
        text: 'At the end, only your weakest colour counts. Red could score 5 here, but your green is far behind. Raise green.',
        missed:
          'Your weakest colour would stay at 2. Choose the tile with green, and put that half beside the green line.',
      },
    ],
    done: 'Good. A point in your weakest colour is worth more than five in a strong one.',
  },
  bonus: {
    title: 'The bonus',
    tasks: [
      {
        text: 'Take any colour to 18, and you place another tile at once. Your red stands at 13.',
        missed: 'Red needs all 5 points. Put the red half in the centre, where both red lines end.',
      },
      {
        text: 'Ingenious! Red is at 18, so you have a bonus tile. Spend it on your weakest colour.',
        missed: 'Green is still your weakest colour. Put the green half beside the green line.',
      },
    ],
    done: 'Two tiles in one turn. Each of the six colours can earn its bonus once.',
  },
  swap: {
    title: 'The swap',
    tasks: [
      {
        text: 'You have placed your tile, and hold no green, your weakest colour. Then you may swap your whole hand. Swap it now.',
        missed: 'In a real game you may keep it. But none of these tiles can raise green, so swap.',
      },
    ],
    done: 'Six new tiles, with green among them. A swap costs you no turn.',
  },
  end: {
    title: 'The end',
    tasks: [
      {
        text: "The game ends when no tile fits. One space is left. Your weakest colour is 9 and your rival's is 10: win the game.",
        missed: 'That would leave green too low. Flip the tile, so that its green half scores.',
      },
    ],
    done: 'You win! Your rival has more points in all, but your weakest colour beats theirs. That is the whole game.',
  },
};

export const lesson = {
  learner: 'Learner',
  rival: 'Rival',
  hint: 'Like this. Now place it.',
  steps,
};
