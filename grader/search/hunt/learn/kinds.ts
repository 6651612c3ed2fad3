export type AnswerKind = 'empty' | 'zero' | 'positive' | 'negative' | 'decimal' | 'character' | 'text';

export function kindOf(answer: string): AnswerKind {
  const text = answer.trim();
  if (text === '') return 'empty';
  if (/^[+-]?0+$/.test(text)) return 'zero';
  if (/^[+-]?\d+$/.test(text)) return text.startsWith('-') ? 'negative' : 'positive';
  if (/^[+-]?\d*\.\d+$/.test(text)) return 'decimal';
  return [...text].length === 1 ? 'character' : 'text';
}

export function isInteger(answer: string): boolean {
  return ['zero', 'positive', 'negative'].includes(kindOf(answer));
}

export function isNumber(answer: string): boolean {
  return isInteger(answer) || kindOf(answer) === 'decimal';
}

/** The ways in which an answer may be one that an assignment treats apart. */
export function traitsOf(answer: string): string[] {
  return [
    kindOf(answer),
    ...(answer !== answer.trim() ? ['padded'] : []),
    ...(/\S\s+\S/.test(answer) ? ['several-words'] : []),
    ...(answer !== answer.toLowerCase() ? ['capitals'] : []),
    ...(/[^\t -~]/.test(answer) ? ['non-ascii'] : []),
  ];
}

/** The numbers that a program names are where its behaviour is likeliest to turn. */
export function numbersIn(source: string): number[] {
  return [...new Set(source.match(/(?<![\w.])\d{1,7}(\.\d{1,4})?(?![\d.])/g))].map(Number);
}
