import {type HandBackFor, type Parcel, pageAt} from '../hand-back.ts';
import {teamWord} from '../sheet-format.ts';

/** Moodle splits the name at underscores, and goes by the number alone. */
function folderOf(name: string | undefined, participant: string): Parcel {
  const plainName = name?.replace(/[_/\\\p{Cc}]/gu, ' ').trim() || 'Participant';
  return pageAt(`${plainName}_${participant}_assignsubmission_file/feedback.html`);
}

/** A team's folder has the team's number, which may be some student's too. Only the worksheet knows its members. */
export const feedback: HandBackFor = (everyone, rowsOf) => {
  const teams = everyone.filter(({students}) => teamWord.test(students?.[0]?.name ?? ''));
  const isByTeam = everyone.some(({group}) => group !== undefined) || teams.length > everyone.length / 4;
  const caution = ' If the work was done in teams, first grade again with the grading worksheet as --gradebook.';
  return {
    advice: `Upload it to Moodle with "Upload multiple feedback files in a zip".${rowsOf ? '' : caution}`,
    parcels(identity, {names}) {
      if (!names.some((name) => name.includes('_assignsubmission_'))) return 'Not named as Moodle names them';
      if (rowsOf) {
        const parcels = rowsOf(identity).flatMap((row) => (row.sharedId ? folderOf(row.names[0], row.sharedId) : []));
        return parcels.length > 0 ? parcels : 'No sure match in the worksheet';
      }
      const {id, name} = identity.students?.[0] ?? {};
      return id === undefined || isByTeam || teams.includes(identity)
        ? "A team's members are known only from the grading worksheet. Give it as --gradebook"
        : [folderOf(name, id)];
    },
  };
};
