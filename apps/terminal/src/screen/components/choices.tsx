import { fit, textWidth } from '@noggin/canvas';
import { characters } from '@noggin/core/common/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Choice, Choices, TextField } from '../hooks/use-choices.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

const MARKER_WIDTH = 3;
const VALUE_WIDTH = 16;
const FIELD_WIDTH = 26;

interface ItemProps {
  readonly choice: Choice;
  readonly children: ReactNode;
  onFocus(): void;
}

/** A click on a choice with a value only focuses it. Any other takes the focus from a passing mouse, and a click runs it. */
function Item({ choice, children, onFocus }: ItemProps): ReactNode {
  const editable = choice.field || choice.adjust;
  const click = (): void => {
    onFocus();
    if (!editable) choice.run();
  };
  return (
    <Clickable
      marginTop={choice.startsGroup ? 1 : 0}
      onClick={click}
      onHover={editable ? undefined : onFocus}
    >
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
      {choices.all.map((choice, index) => {
        const { label, detail = '', adjust, field } = choice;
        const focused = index === choices.focus;
        return (
          <Item key={index} choice={choice} onFocus={() => choices.setFocus(index)}>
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
        );
      })}
    </Box>
  );
}

/** Choices, side by side. */
export function ChoiceBar({ choices }: { readonly choices: Choices }): ReactNode {
  return (
    <Box columnGap={1} flexShrink={0}>
      {choices.all.map((choice, index) => {
        const focused = index === choices.focus;
        return (
          <Item key={choice.label} choice={choice} onFocus={() => choices.setFocus(index)}>
            <Styled bold={focused} inverse={focused}>{`${focused ? '▸' : ' '} ${choice.label} `}</Styled>
          </Item>
        );
      })}
    </Box>
  );
}
