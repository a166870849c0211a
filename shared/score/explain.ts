// A score in words, so that every point can be traced.
import { type Answer, type Answers, parseAmount } from './answers.ts';
import { completeSets, placeWilds, standingIn } from './calculate.ts';
import { type CalcStep, evaluateControl, scoreTable } from './evaluate.ts';
import { type Control, CURRENT_TOTAL, type ScoreModule } from './module.ts';
import { formatPlace } from './places.ts';
import { formatRange } from './range.ts';

export interface Working {
  title: string;
  /** Such as `4 rooms × clay 1 = 4`. Empty where the points were simply typed in. */
  text: string;
  /** Null for a step that only sets a variable. */
  points: number | null;
}

/** The lines that made one player's total, with the steps between them. */
export function explain(
  module: ScoreModule,
  players: readonly Answers[],
  expansions: readonly string[],
  player: number,
): Working[] {
  const answers = players[player] ?? {};
  const steps = new Map<number, string>();
  const scores = scoreTable(module, players, expansions, (step) => {
    if (step.player === player) steps.set(step.index, describeStep(step, module.controls, answers));
  });
  const lines = scores[player]?.lines ?? [];
  const calcLines = new Map(lines.filter(({ from }) => from === 'calc').map((line) => [line.index, line]));

  return [
    ...lines.flatMap(({ from, index, title, points }) => {
      const control = from === 'control' && module.controls[index];
      return control ? { title, text: describeAnswer(control, answers[index]), points } : [];
    }),
    ...module.calcs.flatMap(({ outVarname }, index): Working[] => {
      const [line, text] = [calcLines.get(index), steps.get(index)];
      if (line) return [{ title: line.title, text: text ?? 'Does not apply', points: line.points }];
      return outVarname && text ? [{ title: outVarname, text, points: null }] : [];
    }),
  ];
}

function describeAnswer(control: Control, answer: Answer | undefined): string {
  if ('values' in control) {
    const label = control.values[typeof answer === 'number' ? answer : 0] ?? '';
    return answer === undefined ? `Untouched, so ${label}` : label;
  }
  if (typeof answer !== 'string') return 'Untouched';
  const [amount, { value }] = [parseAmount(answer), evaluateControl(control, answer)];
  if (amount === null) return `“${answer}” is not a number`;
  if (amount !== value) return `${answer}, but at ${amount > value ? 'most' : 'least'} ${value}`;
  return /\d\s*[-+−*×x/÷]\s*\d/.test(answer) ? `${answer} = ${value}` : '';
}

function describeStep(
  { calc, valueOf, field, points, note }: CalcStep,
  controls: readonly Control[],
  answers: Answers,
): string {
  const word = (name: string): string => {
    const value = valueOf([name]);
    if (name === CURRENT_TOTAL) return `${value} so far`;
    const label = chosenLabel(name, controls, answers);
    return label ? `${label.toLowerCase()} ${value}` : `${value} ${name}`;
  };
  const term = (names: readonly string[]): string =>
    names.length === 1 ? names.map(word).join('') : `(${names.map(word).join(' + ')})`;
  const first = valueOf(calc.var1);

  switch (calc.type) {
    case 'multiplyAdd':
    case 'divideAdd': {
      const second = typeof calc.operand === 'number' ? calc.operand : valueOf(calc.operand);
      const operand = typeof calc.operand === 'number' ? String(second) : term(calc.operand);
      if (calc.type === 'multiplyAdd') return `${term(calc.var1)} × ${operand} = ${points}`;
      const rounding =
        second === 0 || first % second === 0 ? '' : `, rounded ${calc.roundDown ? 'down' : 'up'}`;
      return `${term(calc.var1)} ÷ ${operand}${rounding} = ${points}${note ? `. ${note}` : ''}`;
    }
    case 'bracket': {
      const bracket = calc.brackets.find(({ low, high }) => low <= first && first <= high);
      return `${term(calc.var1)}, in ${bracket ? formatRange(bracket) : 'no bracket'} = ${points}`;
    }
    case 'min':
    case 'max': {
      const values = [...calc.var1.map(word), ...(calc.fixed === undefined ? [] : [calc.fixed])];
      return `The ${calc.type === 'min' ? 'least' : 'greatest'} of ${values.join(', ')} = ${points}`;
    }
    case 'rank': {
      const standing = standingIn(calc, first, field);
      if (!standing) return `${term(calc.var1)}, no place = 0`;
      const tie = standing.level > 1 ? `${standing.level} tied for ` : '';
      return `${term(calc.var1)}, ${tie}${formatPlace(standing.place)} = ${points}`;
    }
    case 'sets': {
      const counts = calc.var1.map((name) => valueOf([name]));
      const placed = placeWilds(counts, valueOf(calc.wild ?? []), calc.setBonus);
      const squares = placed.map((count, index) => {
        const wild = count - (counts[index] ?? 0);
        return `${count}² ${calc.var1[index] ?? ''}${wild > 0 ? ` (${wild} wild)` : ''}`;
      });
      const sets = completeSets(placed);
      return `${squares.join(' + ')} + ${sets} ${sets === 1 ? 'set' : 'sets'} × ${calc.setBonus} = ${points}`;
    }
  }
}

/** The segment that alone sets a variable, if its label says more than the variable's name would. */
function chosenLabel(name: string, controls: readonly Control[], answers: Answers): string | undefined {
  const [setter, second] = [...controls.entries()].filter(
    ([, control]) => 'varname' in control && control.varname === name,
  );
  if (!setter || second || !('values' in setter[1])) return undefined;
  const answer = answers[setter[0]];
  const label = setter[1].values[typeof answer === 'number' ? answer : 0];
  return /^(yes$|no$|-?\d)/i.test(label ?? '') ? undefined : label;
}
