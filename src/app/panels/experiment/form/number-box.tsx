import type { VNode } from 'preact';
import { fieldOf } from '../../../../input/field.ts';
import { coordinate, whole } from '../../../../input/field-types.ts';
import { readScalar, Slip } from '../../../../input/scalars.ts';
import { TextBox } from '../../form/text-box.tsx';

const [NUMBER, COUNT] = [fieldOf(coordinate()), fieldOf(whole())];

interface NumberProps {
  readonly label: string;
  readonly value?: number;
  readonly isCount?: boolean;
  readonly change: (value: number) => string | undefined;
}

export function NumberBox({ label, value, isCount, change }: NumberProps): VNode {
  const commit = (typed: string): string | undefined => {
    const read = readScalar(typed, isCount ? COUNT : NUMBER);
    return read instanceof Slip ? `It ${read.message}` : change(read as number);
  };
  return (
    <TextBox
      label={label}
      inputMode={isCount ? 'numeric' : 'text'}
      text={String(value ?? '')}
      commit={async (typed) => commit(typed)}
    />
  );
}
