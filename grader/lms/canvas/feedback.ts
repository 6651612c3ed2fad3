import {posix} from 'node:path';
import {zipSync} from 'fflate';
import {feedbackText} from '../../../reports/feedback-text.ts';
import {isSource, languageOf, languages} from '../../languages/registry.ts';
import {earlierNames} from '../../submission/names.ts';
import {isZip} from '../../submission/reading/listing.ts';
import {type Feedback, type HandBackFor, type Parcel, zipTime} from '../hand-back.ts';
import {asNotebook, scriptNameOf} from './notebook.ts';

/** Under such a name, text would not open. */
const notText = /\.(pdf|docx?|odt|pages|pptx?|xlsx?|png|jpe?g|gif|heic|rar|7z|tar|t?gz|jar|class|exe|pyc)$/i;

const isCalled = (upload: string, path: string): boolean =>
  [upload, ...earlierNames(upload)].includes(posix.basename(path));

const sourceOf = (upload: string, {sources}: Feedback): string | undefined =>
  sources.find(([path]) => isCalled(upload, path))?.[1];

/** The feedback as comments, and then the student's own file. */
function annotated(file: string, feedback: Feedback): string {
  const {result, sources} = feedback;
  const language = languageOf(file);
  if (!language) return `${feedbackText(result, sources)}\n`;
  const source = sourceOf(file, feedback);
  const lines = feedbackText(result, sources).split('\n');
  if (source) lines.push('', `Your file follows, unchanged. Its line 1 is line ${lines.length + 4} here.`);
  const comments = lines.map((line) => `${languages[language].syntax.lineComment} ${line}`.trimEnd());
  return `${comments.join('\n')}\n\n${source ?? ''}`;
}

function contentFor(file: string): Parcel['content'] {
  if (isZip(file)) return ({page}) => zipSync({'feedback.html': page}, {mtime: zipTime});
  const script = scriptNameOf(file);
  if (script)
    return (feedback) => asNotebook(feedbackText(feedback.result, feedback.sources), sourceOf(script, feedback));
  return /\.html?$/i.test(file) ? ({page}) => page : (feedback) => Buffer.from(annotated(file, feedback));
}

/** Canvas finds the upload by its two numbers, and shows the feedback under that upload's own name. */
export const feedback: HandBackFor = () => ({
  advice: 'Upload it to Canvas with Re-Upload Submissions.',
  parcels({students}, {names}, entry = '') {
    const id = students?.[0]?.id ?? '';
    const uploads = names.flatMap((name) => {
      const at = name.indexOf(`_${id}_`);
      const [, attachment, file] = /^(\d+)_(.+)$/s.exec(name.slice(at + id.length + 2)) ?? [];
      return at >= 0 && attachment && file ? [{owner: name.slice(0, at), attachment, file}] : [];
    });
    if (uploads.length === 0) return 'Canvas takes feedback only for a file that was uploaded to an assignment';
    const wishes: ((file: string) => unknown)[] = [
      (file) => isCalled(file, entry),
      (file) => isCalled(scriptNameOf(file) ?? file, entry),
      isZip,
      isSource,
      scriptNameOf,
      (file) => !notText.test(file),
    ];
    const [upload] = wishes.flatMap((suits) => uploads.filter(({file}) => suits(file)));
    if (!upload) return 'Feedback would not open under the name of the file that they uploaded';
    const {owner, attachment, file} = upload;
    // A number in a team's name would pass for the user's id, and a file such as `linked_list.c` for a web link.
    const name = owner.replace(/_(?=\d+(_|$))/g, '').replace(/^\d+(?=_|$)/, 'team$&');
    const ending = /(^|_)link/.test(file) ? `feedback${posix.extname(file)}` : file;
    return [{path: `${name}_${id}_${attachment}_${ending}`, content: contentFor(file)}];
  },
});
