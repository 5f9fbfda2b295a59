import { fit, textWidth } from '@noggin/canvas';
import { characters } from '@noggin/core/common/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Choice, type Choices, rowsOf, type TextField } from '../hooks/use-choices.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

const MARKER_WIDTH = 3;
const VALUE_WIDTH = 16;
const FIELD_WIDTH = 26;

interface ItemProps {
  readonly choice: Choice;
  /** It takes the rest of its row. @default false */
  readonly grows?: boolean;
  readonly children: ReactNode;
  onFocus(): void;
}

/** A click on a choice with a value only focuses it. Any other takes the focus from a passing mouse, and a click runs it. */
function Item({ choice, grows, children, onFocus }: ItemProps): ReactNode {
  const editable = choice.field || choice.adjust;
  const click = (): void => {
    onFocus();
    if (!editable) choice.run();
  };
  return (
    <Clickable flexGrow={grows ? 1 : 0} onClick={click} onHover={editable ? undefined : onFocus}>
      {children}
    </Clickable>
  );
}

function Stepper({ value, onStep }: { readonly value: string; onStep(step: number): void }): ReactNode {
  return (
    <>
      <Clickable onClick={() => onStep(-1)}>
        <Styled dim>{' ‹ '}</Styled>
      </Clickable>
      <Clickable onClick={() => onStep(1)}>
        <Styled>{fit(value, VALUE_WIDTH)}</Styled>
        <Styled dim>{'› '}</Styled>
      </Clickable>
    </>
  );
}

function Field({ field, focused }: { readonly field: TextField; readonly focused: boolean }): ReactNode {
  // A long text shows its end, where the typing is.
  const shown = characters(field.text);
  while (textWidth(shown.join('')) > FIELD_WIDTH) shown.shift();
  return (
    <Box marginLeft={1}>
      <Styled underline>{shown.join('')}</Styled>
      {focused && <Styled>▌</Styled>}
      <Styled dim>{field.text ? '' : field.placeholder}</Styled>
    </Box>
  );
}

/** A choice that is only as wide as its label, with its key before that. */
function Button({ choices, index }: { readonly choices: Choices; readonly index: number }): ReactNode {
  const choice = choices.all[index] as Choice;
  const focused = index === choices.focus;
  const fill = choice.highlighted && !focused ? 'purple' : undefined;
  const style = { fill, inverse: focused, bold: focused || Boolean(choice.highlighted) } as const;
  return (
    <Item choice={choice} onFocus={() => choices.setFocus(index)}>
      <Styled {...style}>{focused ? '▸ ' : '  '}</Styled>
      {choice.key && <Styled {...style} bold>{`${choice.key} `}</Styled>}
      <Styled {...style}>{`${choice.label} `}</Styled>
    </Item>
  );
}

/** Choices, one below the other. Without a width, the list is as wide as its longest detail needs. */
export function ChoiceList({
  choices,
  width: given,
}: {
  readonly choices: Choices;
  readonly width?: number;
}): ReactNode {
  const labelWidth = Math.max(...choices.all.map(({ label }) => textWidth(label))) + 2;
  const detailWidth = Math.max(...choices.all.map(({ detail = '' }) => textWidth(detail)));
  const width = given ?? MARKER_WIDTH + labelWidth + 1 + detailWidth;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {rowsOf(choices.all).map(([index = 0, ...beside]) => {
        const choice = choices.all[index] as Choice;
        const { label, detail = '', adjust, field } = choice;
        const focused = index === choices.focus;
        return (
          <Box key={index} marginTop={choice.startsGroup ? 1 : 0}>
            <Item choice={choice} grows={!beside.length} onFocus={() => choices.setFocus(index)}>
              <Styled
                bold={focused}
                inverse={focused}
              >{` ${focused ? '▸' : ' '} ${fit(label, labelWidth)}`}</Styled>
              {adjust && <Stepper value={detail} onStep={adjust} />}
              {!adjust && detail !== '' && (
                <Styled dim={!focused}>{fit(` ${detail}`, width - labelWidth - MARKER_WIDTH)}</Styled>
              )}
              {field && <Field field={field} focused={focused} />}
            </Item>
            {beside.map((other) => (
              <Button key={other} choices={choices} index={other} />
            ))}
          </Box>
        );
      })}
    </Box>
  );
}

/** Choices as rows of buttons. */
export function ChoiceBars({ choices }: { readonly choices: Choices }): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {rowsOf(choices.all).map((row) => (
        <Box key={row[0]} columnGap={1}>
          {row.map((index) => (
            <Button key={index} choices={choices} index={index} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
