import type {Assessment} from '../score/assessment.ts';
import type {Notebook} from '../submission/arranging/notebooks.ts';

export function placeInNotebook(notebook: Notebook | undefined, line: number): string | undefined {
  const cell = notebook?.cells[line - 1];
  return cell && `line ${cell.line} of cell ${cell.number} of ${notebook.name}`;
}

/** A notebook runs as a script that its student has never seen, so each of its lines is named by its cell. */
export function withCellsNamed(
  assessment: Assessment,
  notebooks: ReadonlyMap<string, Notebook> = new Map(),
): Assessment {
  if (notebooks.size === 0) return assessment;
  const {result, faults} = assessment;
  const cellOf = (file: string, line: string) => placeInNotebook(notebooks.get(file), Number(line));
  const files = [...notebooks.keys()]
    .map((path) => path.replace(/[^\w/]/g, (sign) => `[\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}]`))
    .join('|');
  const named = (text: string): string =>
    text
      .replace(new RegExp(`line (\\d+) of (${files})`, 'g'), (all, line, file) => cellOf(file, line) ?? all)
      .replace(
        new RegExp(`File "(${files})", line (\\d+)`, 'g'),
        (all, file, line) => cellOf(file, line)?.replace('l', 'At l') ?? all,
      );
  // The rubric leaves out the name of a program's only file.
  const namedInRubric = (text: string): string =>
    named(text).replace(/line (\d+)\b(?! of )/g, (all, line) => cellOf(result.entry ?? '', line) ?? all);
  const cases = result.cases.map((each) => ({
    ...each,
    message: named(each.message),
    ...(each.notes && {notes: each.notes.map(named)}),
    ...(each.stderr && {stderr: named(each.stderr)}),
  }));
  const rubric = result.rubric?.map((item) => ({...item, message: namedInRubric(item.message)}));
  return {
    ...assessment,
    result: {...result, cases, ...(rubric && {rubric})},
    faults: faults?.map((fault) => ({
      ...fault,
      showings: fault.showings.map(({code, ...each}) => {
        const cell = each.source && cellOf(each.source.file, String(each.source.line));
        return {...each, message: named(each.message), ...(code && {code: {...code, ...(cell && {cell})}})};
      }),
    })),
  };
}
