// The build gives this to all code in the page that names `Buffer`, which includes a student's JavaScript.
export {Buffer} from 'buffer/index.js';
