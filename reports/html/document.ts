import {readBuiltFile, sha256} from '#environment';
import {once} from '../../grader/once.ts';
import {type Content, html, Markup} from './markup.ts';

interface Asset {
  readonly code: Markup;
  /** Lets a Content-Security-Policy allow this text and no other. */
  readonly source: string;
}

const assets = new Map<string, Asset>();

function asset(name: 'page.css' | 'page.js'): Asset {
  return once(assets, name, () => {
    const code = new TextDecoder().decode(readBuiltFile(`report/${name}`));
    return {code: new Markup(code), source: `'sha256-${sha256(code, 'base64')}'`};
  });
}

/** One file that needs nothing else, and whose policy forbids loading or running anything else. */
export function page(title: string, body: Content, behaviour: 'static' | 'scripted'): string {
  const style = asset('page.css');
  const script = behaviour === 'scripted' ? asset('page.js') : undefined;
  const scripts = script ? `; script-src ${script.source}` : '';
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src ${style.source}${scripts}`;
  const markup = html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="cuegrade">
      <title>${title}</title>
      <style>${style.code}</style>
    </head>
    <body>${body}${script && html`<script>${script.code}</script>`}</body>
    </html>`;
  return `${markup.text}\n`;
}
