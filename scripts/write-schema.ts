import {join} from 'node:path';
import {packageRoot} from '../grader/installation.ts';
import {suiteJsonSchema} from '../grader/suite/json-schema.ts';
import {writeAtomically} from '../grader/write-atomically.ts';

writeAtomically(join(packageRoot, 'suite.schema.json'), suiteJsonSchema());
