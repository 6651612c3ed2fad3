import {type HandBackFor, pageAt} from '../hand-back.ts';

/** The download has a folder per attempt, or that name at the start of each file's. */
export const feedback: HandBackFor = () => ({
  advice: 'Upload it to Brightspace with Add Feedback Files.',
  parcels(_, {names: [name = ''], time}) {
    if (time === undefined) return 'Their files are not named for one attempt';
    const attempt = name.slice(0, name.indexOf(time) + time.length);
    return [pageAt(attempt === name ? `${attempt}/feedback.html` : `${attempt} - feedback.html`)];
  },
});
