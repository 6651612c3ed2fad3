import type {Enrolment} from '../sheet-format.ts';

// The words here are those of Moodle's language packs. A language that is not among them still gives its extensions.

export const statusTitle = /^(status|statut|estado|estat|stato|статус|ステータス|状态|상태)$/i;
/** The worksheet has this column once any student or group has a deadline of their own. */
export const dueTitle =
  /^(due date|fälligkeitsdatum|date limite|fecha de entrega|termine consegne|uiterste inleverdatum|終了日時|到期日期)$/i;

const draft = /^(draft|entwurf|brouillon|borrador|esborrany|rascunho|bozza|concept|utkast|черновик|下書き|草稿|초안)/i;
const lateWord =
  /(?<!\p{L})(late|spät(er)?|tarde?|después|retard|ritardo|atrasado|laat|sent|назад|пізніше|늦음)(?!\p{L})|遅く|迟/iu;
/** A year, and later a time of day. No other part of a status has those. */
const dated = /(?<!\d)20\d\d(?!\d).*\d[:.h]\d\d/;

/** The date in a sentence such as "Extension granted until: Friday, 6 February 2026, 11:59 PM". */
function dateIn(sentence: string): string {
  return sentence.replace(/^[^\d:：]*[:：]\s*|\s*까지.*$/g, '');
}

/**
 * Reads a status such as "Submitted for grading - 2 hours late - Extension granted until: …". Where the status's title
 * is not known, the extension is looked for among the row's other `facts`.
 */
export function statusIn(status: string, facts: readonly string[]): Pick<Enrolment, 'late' | 'extension' | 'isDraft'> {
  const partsOf = (cell: string): string[] => cell.split(/\s+\p{Pd}\s+/u);
  const granted = (status ? [status] : facts)
    .flatMap((cell) => partsOf(cell).slice(1))
    .find((part) => dated.test(part));
  const isLate = partsOf(status).some((part) => part !== granted && /\d/.test(part) && lateWord.test(part));
  return {
    late: isLate || (/^submitted for grading/i.test(status) ? false : undefined),
    extension: granted && dateIn(granted),
    isDraft: draft.test(status),
  };
}
