import { fit, textWidth } from '@noggin/canvas';
import { characters } from '@noggin/core/common/text';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Choice, choicesOf } from '../choices.ts';
import { useApp } from '../context.ts';
import { Clickable } from './clickable.tsx';
import { Styled } from './styled.tsx';

const VALUE_WIDTH = 16;
const FIELD_WIDTH = 26;

interface RowProps {
  readonly choice: Choice;
  readonly index: number;
  readonly children: ReactNode;
}

/** A click on a row with a value only focuses it; on any other it acts. */
function Row({ choice, index, children }: RowProps): ReactNode {
  const { shell } = useApp();
  const focus = (): void => {
    shell.focus = index;
  };
  const editable = choice.field || choice.adjust;
  const click = (): void => {
    focus();
    if (!editable) choice.activate?.();
  };
  return (
    <Clickable
      marginTop={choice.gap ? 1 : 0}
      onClick={click}
      onHover={() => editable || shell.focus === index || shell.hover(index)}
    >
      {children}
    </Clickable>
  );
}

function Stepper({ detail = '', adjust }: Choice): ReactNode {
  return (
    <>
      <Clickable onClick={() => adjust?.(-1)}>
        <Styled dim>{' ‹ '}</Styled>
      </Clickable>
      <Clickable onClick={() => adjust?.(1)}>
        <Styled>{fit(detail, VALUE_WIDTH)}</Styled>
        <Styled dim>{'› '}</Styled>
      </Clickable>
    </>
  );
}

function Field({
  text,
  placeholder,
  focused,
}: {
  text: string;
  placeholder: string;
  focused: boolean;
}): ReactNode {
  // The end of a long text is where the typing is.
  const shown = characters(text);
  while (textWidth(shown.join('')) > FIELD_WIDTH) shown.shift();
  return (
    <Box marginLeft={1}>
      <Styled underline>{shown.join('')}</Styled>
      {focused && <Styled>▌</Styled>}
      <Styled dim>{text ? '' : placeholder}</Styled>
    </Box>
  );
}

/** The screen's choices, one below the other. */
export function ChoiceList({ width }: { readonly width: number }): ReactNode {
  const { shell } = useApp();
  const choices = choicesOf(shell);
  const labelWidth = Math.max(...choices.map(({ label }) => label.length)) + 2;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {choices.map((choice, index) => {
        const focused = index === shell.focus;
        return (
          <Row key={index} choice={choice} index={index}>
            <Styled
              bold={focused}
              inverse={focused}
            >{`${focused ? ' ▸' : '  '} ${choice.label.padEnd(labelWidth)}`}</Styled>
            {choice.adjust && <Stepper {...choice} />}
            {!choice.adjust && choice.detail && (
              <Styled dim={!focused}>{fit(`  ${choice.detail}`, width - labelWidth - 3)}</Styled>
            )}
            {choice.field && <Field {...choice.field} focused={focused} />}
          </Row>
        );
      })}
    </Box>
  );
}

/** The screen's choices, side by side. */
export function ChoiceBar(): ReactNode {
  const { shell } = useApp();
  return (
    <Box columnGap={1} flexShrink={0}>
      {choicesOf(shell).map((choice, index) => (
        <Row key={choice.label} choice={choice} index={index}>
          <Styled
            bold={index === shell.focus}
            inverse={index === shell.focus}
          >{`${index === shell.focus ? '▸' : ' '} ${choice.label} `}</Styled>
        </Row>
      ))}
    </Box>
  );
}
