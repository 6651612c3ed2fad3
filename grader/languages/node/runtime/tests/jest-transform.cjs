// Gives Jest each file as the build has compiled it.
const {relative, sep} = require('node:path');

/** @type {Record<string, string>} */
const scripts = require('./scripts.json');
const folder = process.cwd();

/**
 * @param {string} source
 * @param {string} path
 */
exports.process = (source, path) => ({code: scripts[relative(folder, path).replaceAll(sep, '/')] ?? source});
