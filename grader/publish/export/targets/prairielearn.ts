import {randomUUID} from 'node:crypto';
import {extname} from 'node:path';
import {languageOf, languages} from '../../../languages/registry.ts';
import {aptScript} from '../apt-script.ts';
import {carried} from '../carried-grader.ts';
import {packageScript, packagesSetting} from '../packages.ts';
import {type Cargo, type Contents, type ExportTarget, under} from '../target.ts';
import {frameworkScript, frameworksOf} from '../test-frameworks.ts';
import {images, languageOfSuite, needsOf, nodeMajorFor, type PlatformNeed} from '../toolchains.ts';

const entrypoint = '/grade/tests/run.sh';

const run = ({timeLimitSeconds: seconds, original}: Cargo) => `#!/bin/sh
set -eu
root=\${CUEGRADE_ROOT:-/grade}
${packagesSetting(original, '/usr/local')}exec node "$root/tests/cuegrade/dist/cuegrade.cjs" autograde prairielearn \\
  "$root/tests/suite" "$root/student" --out "$root/results" --time-limit ${seconds}
`;

/** Node's odd releases were short-lived, and have no image on a later Debian. */
const imageName = (major: number, debian: string) => `node:${major + (major < 24 ? major % 2 : 0)}-${debian}`;

/** The older of Node's images if it is new enough for the suite's language, and what the chosen one still lacks. */
function imageFor({original, releases}: Cargo): {readonly image: string; readonly lacking: PlatformNeed[]} {
  const language = languageOfSuite(original);
  const [bookworm, trixie] = [images['node:bookworm'], images['node:trixie']].map((present) =>
    needsOf(releases, present).filter((need) => need.language === (language ?? need.language)),
  ) as [PlatformNeed[], PlatformNeed[]];
  const isEnough = bookworm.every((need) => need.wanted === need.least);
  return {
    image: imageName(nodeMajorFor(original), isEnough ? 'bookworm' : 'trixie'),
    lacking: isEnough ? bookworm : trixie,
  };
}

/** Grading has no network, so whatever the image lacks must be built into another. */
function imageFiles(cargo: Cargo): Contents {
  const {image, lacking} = imageFor(cargo);
  const frameworks = frameworkScript(cargo.original);
  const packages = packageScript(cargo.original);
  if (lacking.length === 0 && !frameworks && !packages) return {};
  // Ubuntu's archives are of no use on Debian.
  const needs = lacking.map((need) => ({...need, apt: {...need.apt, archive: undefined}}));
  return {
    'tests/image/Dockerfile': `FROM ${image}\nCOPY setup.sh /tmp/\nRUN bash /tmp/setup.sh\n`,
    'tests/image/setup.sh': `#!/usr/bin/env bash\nset -euo pipefail\nhome=/usr/local\n\n${aptScript(needs)}${frameworks}\n${packages}`,
  };
}

function nextSteps(cargo: Cargo): string {
  const {image, lacking} = imageFor(cargo);
  const check =
    "It is a question's folder. Check the file name in question.html, and that info.json has the entrypoint " +
    `${entrypoint}, a timeout of ${cargo.timeLimitSeconds}, and the image ${image}.`;
  const tests = frameworksOf(cargo.original).apt.length > 0 ? ["the suite's test files"] : [];
  const required = packageScript(cargo.original) ? ['programs that use what the suite requires'] : [];
  const names = [
    ...lacking.map(({language, wanted}) => `${languages[language].title} (${wanted})`),
    ...tests,
    ...required,
  ].join(' or ');
  if (!names) return check;
  return `${check}\nThat image cannot grade ${names}. For that, build and publish tests/image, and name it in info.json.`;
}

function info(cargo: Cargo): string {
  const {original, timeLimitSeconds} = cargo;
  const question = {
    uuid: randomUUID(),
    title: original.name,
    topic: 'Programming',
    type: 'v3',
    singleVariant: true,
    gradingMethod: 'External',
    externalGradingOptions: {image: imageFor(cargo).image, entrypoint, timeout: timeLimitSeconds},
  };
  return `${JSON.stringify(question, null, 2)}\n`;
}

function question({original: {program = 'main', reference = ''}}: Cargo): string {
  const name = languageOf(program) ? program : program + (languageOf(reference) ? extname(reference) : '.py');
  return `<pl-question-panel>
  <p>Upload your program.</p>
  <pl-file-upload file-names="${name.replace(/["&<>{}]/g, (character) => `&#${character.charCodeAt(0)};`)}"></pl-file-upload>
</pl-question-panel>

<pl-submission-panel>
  <pl-external-grader-results></pl-external-grader-results>
  <pl-file-preview></pl-file-preview>
</pl-submission-panel>
`;
}

export const prairielearn: ExportTarget = {
  audience: 'staff',
  timeLimitSeconds: 120,
  longestSeconds: 600,
  home: {folder: 'tests'},
  contents: (cargo) => ({
    'tests/run.sh': run(cargo),
    ...under('tests', carried(cargo)),
    ...imageFiles(cargo),
  }),
  starters: (cargo) => ({'info.json': info(cargo), 'question.html': question(cargo)}),
  nextSteps,
};
