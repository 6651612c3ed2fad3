import type {Row, Table} from '../table/table.ts';

export interface GradeColumn {
  readonly index: number;
  /** The title without the platform's id and points. */
  readonly name: string;
  readonly id?: string;
  /** As the sheet writes it; empty if it gives none. */
  readonly max: string;
  /** Why points cannot go in this column, and the fix. */
  readonly refusal?: string;
}

/** A student's row in a sheet. */
export interface Enrolment {
  readonly row: Row;
  /** As the sheet shows it, then in any other usual order. */
  readonly names: readonly string[];
  /** The platform's own first, then logins, student numbers and email addresses. */
  readonly ids: readonly string[];
  readonly groups: readonly string[];
  /** An id that a team may have too, if the assignment is for teams. */
  readonly sharedId?: string;
  /** Undefined where the sheet does not say. */
  readonly late?: boolean;
  /** As the sheet writes them: when the work was handed in, the student's deadline, and an extension of it. */
  readonly time?: string;
  readonly due?: string;
  readonly extension?: string;
  readonly isDraft?: boolean;
}

/** One learning management system's grade sheet. */
export interface SheetFormat {
  readonly name: string;
  /** What the instructor downloads, as it stands in a list of such sheets. */
  readonly title: string;
  /** What it does with a grade above the column's maximum. One that it skips is capped first. */
  readonly aboveMax: 'skips' | 'takes as extra credit' | 'caps unless the item can exceed';
  /** The ids in its downloads are not in its sheets. */
  readonly matchesByName?: true;
  /** Its downloads give a group's work the id of one member. */
  readonly namesOneMember?: true;
  /** Its downloads run a name together, as in `lovelaceada`, so the sheet's is the one to show. */
  readonly squashesNames?: true;
  /** Advice for the instructor who grades a class again. */
  readonly regradeAdvice?: string;
  /** Where uploading a cell undoes later changes to it: the columns and rows that an upload needs besides its grades. */
  essentials?(table: Table): {columns: number[]; rows: Row[]};
  /** Where its sheet takes feedback: the columns for the text and its format that belong to a grade's column. */
  feedbackColumns?(header: Row, column: number): {text: number; format: number} | undefined;
  /** Advice for the instructor whose sheet lacks those columns. */
  readonly feedbackAdvice?: string;
  /** False if the sheet shows that the assignment is not for teams. */
  mayHaveTeams?(header: Row): boolean;
  isHeader(row: Row, next?: Row): boolean;
  columns(table: Table): GradeColumn[];
  roster(table: Table): Enrolment[];
  /** Why this student's cell must stay as it is, if it must. */
  protection(row: Row, column: number, header: Row): string | undefined;
}

/** The row's cells that are not empty, in the columns whose title matches. */
export function cellsUnder(header: Row, title: RegExp, row: Row): string[] {
  return row.cells.filter((cell, index) => cell && title.test(header.cells[index] ?? ''));
}

export const groupTitle = /^(group|team)\b/i;
export const teamWord = /\b(team|groupe?|grupp?[eo]|groep|pair)(\b|\d)/i;
