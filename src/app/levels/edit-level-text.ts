/** Writes a level file: afresh in a tidy layout, or by editing its text in place, which keeps comments and layout. */
import { distance } from 'fastest-levenshtein';
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { isRecord, withPlainSpaces } from '../../sim/index.ts';

/** An object that is longer than this gets a line for each key. */
const LONGEST_OBJECT = 100;

/** Entries of a list are compared by this many characters at their start. */
const COMPARED_LENGTH = 300;

const COMMENT_OR_COMMA = /\/\/[^\r\n]*|\/\*[^]*?\*\/|,/g;
const REST_OF_LINE = /^(?:[ \t]|\/\*(?:(?!\*\/)[^\r\n])*\*\/)*(?:\/\/[^\r\n]*)?(?=[\r\n])/;
const STARTS_LINE = /^[\r\n]/;

/** A row of blocks or a placed thing to a line, so that an edit is a small diff. */
export const formatLevel = (file: object): string => `${onLines(file, '')}\n`;

/**
 * Changes only those parts of the text that differ from `wanted`. Keys match in any letter case, and one that is
 * `undefined` is removed. The only comments that go are those inside a removed entry, or at the end of its line.
 */
export function editLevelText(original: string, wanted: object): string {
  // jsonc-parser reads neither no-break spaces nor a byte-order mark. Each becomes one space, so no offset changes.
  const source = withPlainSpaces(original);
  const root = parseTree(source, [], { allowTrailingComma: true });
  if (!root) return formatLevel(wanted);
  const edited = original.slice(0, root.offset) + editNode(source, root, wanted, '') + source.slice(endOf(root));
  return source.includes('\r\n') ? edited.replace(/\r?\n/g, '\r\n') : edited;
}

/** One entry of the edited list or object. `node` is the old entry that it comes from, if there is one. */
interface Entry {
  node?: Node;
  key?: string;
  value: unknown;
}

const endOf = ({ offset, length }: Node): number => offset + length;
const textOf = (source: string, node: Node): string => source.slice(node.offset, endOf(node));
const hasComment = (text: string): boolean => /\/[/*]/.test(text.replace(/"(?:[^"\\]|\\.)*"/g, ''));

function editNode(source: string, node: Node, wanted: unknown, indent: string): string {
  const old = textOf(source, node);
  if (JSON.stringify(getNodeValue(node)) === JSON.stringify(wanted)) return old;
  const { type, children = [] } = node;
  if (children.length > 0 || hasComment(old)) {
    if (type === 'array' && Array.isArray(wanted)) return editEntries(source, node, matchItems(children, wanted));
    if (type === 'object' && isRecord(wanted)) return editEntries(source, node, matchKeys(source, children, wanted));
  }
  return format(wanted, indent);
}

/** Old keys stay in their order, and a new one follows the key that it follows in `wanted`. */
function matchKeys(source: string, properties: Node[], wanted: Record<string, unknown>): Entry[] {
  const entries = properties.map((node): Entry => {
    const [key, value] = node.children ?? [];
    // A list or object with comments in it is emptied, not removed, so that they stay.
    const emptied = value && hasComment(textOf(source, value)) ? (value.type === 'array' ? [] : {}) : undefined;
    return { node, key: String(key?.value), value: emptied };
  });
  let place = 0;
  for (const [key, value] of definedEntries(wanted)) {
    const found = entries.findIndex((entry) => entry.key?.toLowerCase() === key.toLowerCase());
    if (found < 0) entries.splice(place++, 0, { key, value });
    else [entries[found], place] = [{ ...entries[found], value }, found + 1];
  }
  return entries.filter(({ value }) => value !== undefined);
}

/** When a list grows or shrinks, pairs each entry with the one most like it, so that comments stay with their entries. */
function matchItems(nodes: Node[], wanted: unknown[]): Entry[] {
  if (nodes.length === wanted.length) return wanted.map((value, index) => ({ node: nodes[index], value }));
  const sample = (value: unknown): string => inline(value).slice(0, COMPARED_LENGTH);
  const [before, after] = [nodes.map((node) => sample(getNodeValue(node))), wanted.map(sample)];
  const hasGrown = after.length > before.length;
  const [shorter, longer] = hasGrown ? [before, after] : [after, before];
  const entries = wanted.map((value): Entry => ({ value }));
  let skipped = 0;
  shorter.forEach((text, index) => {
    if (text !== longer[index + skipped]) {
      const candidates = longer.slice(index + skipped, index + longer.length - shorter.length + 1);
      const distances = candidates.map((candidate) => distance(text, candidate));
      skipped += distances.indexOf(Math.min(...distances));
    }
    const [from, to] = hasGrown ? [index, index + skipped] : [index + skipped, index];
    entries[to] = { node: nodes[from], value: wanted[to] };
  });
  return entries;
}

/** The space and comments before one entry, or before the closing bracket. */
interface Gap {
  /** The rest of the line before, which belongs to the entry on that line. */
  lineEnd: string;
  lead: string;
  hasComma: boolean;
}

function gapsOf(source: string, parent: Node): Gap[] {
  const children = parent.children ?? [];
  const starts = [parent.offset + 1, ...children.map(endOf)];
  return starts.map((start, index) => {
    const written = source.slice(start, children[index]?.offset ?? endOf(parent) - 1);
    const text = written.replace(COMMENT_OR_COMMA, (token) => (token === ',' ? '' : token));
    const lineEnd = REST_OF_LINE.exec(text)?.[0] ?? '';
    return { lineEnd, lead: text.slice(lineEnd.length), hasComma: text !== written };
  });
}

/** What goes before an entry when the one before it is removed. */
const joinLeads = (removed: string, next: string): string =>
  STARTS_LINE.test(next) ? removed.trimEnd() + next : removed + next.trimStart();

function editEntries(source: string, parent: Node, entries: Entry[]): string {
  const children = parent.children ?? [];
  const gaps = gapsOf(source, parent);
  const firstBreak = gaps.findIndex(({ lead }) => STARTS_LINE.test(lead));
  const firstIndent = /[\r\n]([ \t]*)[^\r\n]*$/.exec(gaps[firstBreak]?.lead ?? '')?.[1] ?? '';
  const indent = firstBreak === children.length ? `${firstIndent}  ` : firstIndent;

  function write({ node, key, value }: Entry): string {
    if (!node && key !== undefined)
      return `${JSON.stringify(key)}: ${(firstBreak < 0 ? inline : format)(value, indent)}`;
    if (!node) return Array.isArray(value) && firstBreak >= 0 ? onLines(value, indent) : inline(value);
    const valueNode = (node.type === 'property' && node.children?.[1]) || node;
    return source.slice(node.offset, valueNode.offset) + editNode(source, valueNode, value, indent);
  }

  const texts = entries.map(write);
  const isUnchanged = children.every((node, index) => texts[index] === textOf(source, node));
  if (isUnchanged && texts.length === children.length) return textOf(source, parent);

  let next = 0;
  /** Moves on to `node`, or to the closing bracket, and gathers the comments above the entries that are removed. */
  function leadOf(node: Node | undefined): string {
    const index = node ? children.indexOf(node, next) : children.length;
    const leads = gaps.slice(next, index + 1).map(({ lead }) => lead);
    next = index + 1;
    // On one line, the closing bracket keeps its own spacing.
    return !node && firstBreak < 0 && !hasComment(leads.join('')) ? (leads.at(-1) ?? '') : leads.reduce(joinLeads);
  }

  const lines = entries.map(({ node }, index) => {
    const comma = index < entries.length - 1 || gaps.at(-1)?.hasComma ? ',' : '';
    if (node) return leadOf(node) + texts[index] + comma + gaps[next]?.lineEnd;
    return (firstBreak < 0 ? ' ' : `\n${indent}`) + texts[index] + comma;
  });
  return (
    source.charAt(parent.offset) +
    gaps[0]?.lineEnd +
    lines.join('') +
    leadOf(undefined) +
    source.charAt(endOf(parent) - 1)
  );
}

const definedEntries = (record: unknown): [string, unknown][] =>
  Object.entries(record as object).filter(([, value]) => value !== undefined);

const format = (value: unknown, indent: string): string => (needsLines(value) ? onLines(value, indent) : inline(value));

function needsLines(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((entry) => typeof entry === 'object');
  return isRecord(value) && (inline(value).length > LONGEST_OBJECT || Object.values(value).some(needsLines));
}

function onLines(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  const lines = Array.isArray(value)
    ? value.map((entry) => (Array.isArray(entry) ? onLines(entry, inner) : inline(entry)))
    : definedEntries(value).map(([key, field]) => `${JSON.stringify(key)}: ${format(field, inner)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  if (lines.length === 0) return `${open}${close}`;
  return `${open}\n${lines.map((line) => inner + line).join(',\n')}\n${indent}${close}`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = definedEntries(value).map(([key, field]) => `${JSON.stringify(key)}: ${inline(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}
