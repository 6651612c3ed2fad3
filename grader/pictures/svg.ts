import {
  type Box,
  frameOf,
  home,
  isDot,
  type Paint,
  type Picture,
  type Point,
  type Shape,
  type TextShape,
} from './picture.ts';

// A picture is stored as the SVG that shows it. Only what `svgOf` writes can be read back, since anything else would be
// seen by a person and not by the judge.

const version = '1';
const anchors = {left: 'start', center: 'middle', right: 'end'} as const;
const entities: Readonly<Record<string, string>> = {amp: '&', lt: '<', gt: '>', quot: '"', apos: "'"};

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const rounded = (value: number): number => Math.round(value * 10) / 10 + 0;

type Attributes = Readonly<Record<string, string | number | undefined>>;

function attributesText(attributes: Attributes): string {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? rounded(value) : escaped(value ?? '')}"`)
    .join('');
}

const painted = (name: 'fill' | 'stroke', paint: Paint): Attributes => ({
  [name]: paint.colour,
  'data-name': paint.name,
});

function elementOf(shape: Shape): string {
  const [[x, y] = home] = shape.points;
  const points = shape.points.map(([across, up]) => `${rounded(across)},${rounded(-up)}`).join(' ');
  if (shape.kind === 'fill') return `<polygon${attributesText({...painted('fill', shape), points})}/>`;
  if (shape.kind === 'text') {
    // The point is under the text's descenders, and SVG places its baseline.
    const place = {x, y: -y, dy: '-0.21em', 'font-size': shape.size, 'text-anchor': anchors[shape.align]};
    return `<text${attributesText({...painted('fill', shape), ...place})}>${escaped(shape.text)}</text>`;
  }
  return isDot(shape)
    ? `<circle${attributesText({...painted('fill', shape), cx: x, cy: -y, r: String(shape.width / 2)})}/>`
    : `<polyline${attributesText({...painted('stroke', shape), 'stroke-width': shape.width, points})}/>`;
}

export function svgOf(picture: Picture, frame: Box = frameOf(picture)): string {
  const [x, y] = [Math.floor(frame.left), Math.floor(-frame.top)];
  const [width, height] = [Math.ceil(frame.right) - x, Math.ceil(-frame.bottom) - y];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'data-cuegrade': version,
    'data-window': picture.window?.join(' '),
    viewBox: [x, y, width, height].join(' '),
    width,
    height,
    fill: 'none',
    'fill-rule': 'evenodd',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': 'Arial, Helvetica, sans-serif',
    'xml:space': 'preserve',
  };
  const background = `<rect${attributesText({...painted('fill', picture.background), x, y, width, height})}/>`;
  return [`<svg${attributesText(root)}>`, background, ...picture.shapes.map(elementOf), '</svg>\n'].join('\n');
}

function unescaped(text: string): string {
  return text.replace(/&(?:#(\d{1,5})|(\w+));/g, (whole, code, name) =>
    code ? String.fromCodePoint(Number(code)) : (entities[name] ?? whole),
  );
}

class ForeignSvg extends Error {}

function numbersIn(text = ''): number[] {
  const numbers = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (text === '' || !numbers.every(Number.isFinite)) throw new ForeignSvg();
  return numbers;
}

function pointsIn(text: string | undefined): Point[] {
  const numbers = numbersIn(text);
  if (numbers.length % 2 !== 0) throw new ForeignSvg();
  return numbers.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, 0 - (numbers[index + 1] ?? 0)]] : []));
}

type Read = Readonly<Record<string, string | undefined>>;

function paintIn({fill, stroke, 'data-name': name}: Read): Paint {
  const colour = (stroke ?? fill ?? '').toLowerCase();
  if (!/^#[\da-f]{6}$/.test(colour) || (stroke && fill)) throw new ForeignSvg();
  return {colour, ...(name && {name})};
}

function shapeIn(element: string, given: Read, content: string): Shape {
  const number = (name: string) => numbersIn(given[name])[0] ?? 0;
  const paint = paintIn(given);
  const at = (x: string, y: string) => pointsIn(`${number(x)} ${number(y)}`);
  if (element === 'polygon') return {kind: 'fill', ...paint, points: pointsIn(given.points)};
  if (element === 'polyline')
    return {kind: 'line', ...paint, width: number('stroke-width'), points: pointsIn(given.points)};
  if (element === 'circle')
    return {kind: 'line', ...paint, width: number('r') * 2, points: [...at('cx', 'cy'), ...at('cx', 'cy')]};
  const align = Object.entries(anchors).find(([, anchor]) => anchor === given['text-anchor'])?.[0];
  if (element !== 'text' || !align) throw new ForeignSvg();
  const written = {text: unescaped(content), align: align as TextShape['align'], size: number('font-size')};
  return {kind: 'text', ...paint, ...written, points: at('x', 'y')};
}

/** The picture that `svgOf` wrote as this text, or undefined if it wrote no such thing. */
export function pictureIn(svg: string): Picture | undefined {
  const tags = svg.replace(/<!--.*?-->/gs, '').matchAll(/<(\w[^\s/>]*)([^<>]*)>([^<]*)/g);
  const [root, background, ...others] = Array.from(tags, ([, element = '', attributes = '', content = '']) => {
    const pairs = Array.from(attributes.matchAll(/([\w:-]+)="([^"]*)"/g), ([, name, value = '']) => [
      name,
      unescaped(value),
    ]);
    return {element, given: Object.fromEntries(pairs) as Read, content};
  });
  const isWhole = root?.given['data-cuegrade'] === version && background?.element === 'rect' && /<\/svg>\s*$/.test(svg);
  if (!isWhole || others.some(({given}) => given.transform ?? given.style)) return undefined;
  try {
    const [width, height] = root.given['data-window'] ? numbersIn(root.given['data-window']) : [];
    return {
      background: paintIn(background.given),
      shapes: others.map(({element, given, content}) => shapeIn(element, given, content)),
      ...(width && height ? {window: [width, height] as const} : {}),
    };
  } catch (error) {
    if (error instanceof ForeignSvg) return undefined;
    throw error;
  }
}

/** The same SVG with each of its texts changed. */
export function withTexts(svg: string, change: (text: string) => string): string {
  return svg.replace(/(?<=>)[^<>]*(?=<\/text>)/g, (text) => escaped(change(unescaped(text))));
}
