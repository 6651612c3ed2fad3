export type DecimalMark = '.' | ',';

/** Spreadsheets separate cells with a semicolon where the comma is the decimal mark. */
export function usualMark(delimiter: string): DecimalMark {
  return delimiter === ';' ? ',' : '.';
}

/** The mark of the first of these cells that shows one beyond doubt. */
export function markIn(cells: readonly string[]): DecimalMark | undefined {
  const example = cells.find((cell) => /^\d[\d.,]*[.,]\d{1,2}$/.test(cell));
  return example?.match(/[.,]/g)?.at(-1) as DecimalMark | undefined;
}

/**
 * Reads `7.5`, `7,5`, `1,000.00` or `1.000,00`; undefined for anything else, negative numbers included.
 * `1,125` could be either kind, so it is read only where `expectedMark` makes it a fraction.
 */
export function readNumber(cell: string, expectedMark: DecimalMark): number | undefined {
  const text = cell.normalize('NFKC').trim();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text) && !text.includes(expectedMark)) return undefined;
  if (/^(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?0?\d)?$/i.test(text)) return Number(text.replace(',', '.'));
  const grouped = /^(\d{1,3}(?:([., '’])\d{3}){1,4})(?!\2)[.,](\d+)$/.exec(text);
  return grouped ? Number(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3]}`) : undefined;
}
