/** JSON as people write it: comments, trailing commas, a byte-order mark and CRLF are all fine. */
import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { quote, refuse, refuseIfTooMany, type Mistake } from './mistakes.ts';

export const MAX_BYTES = 8 * 1024 * 1024;

/** No format of ours nests half as deep. */
const DEEPEST = 32;

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this number is cut short',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the key',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'expected the file to end here',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  InvalidCharacter: 'text can’t hold a tab or another control character',
};

/** What people type that JSON lacks, each by how it starts. The first that fits gives the message. */
const NOT_JSON: [start: RegExp, cause: (typed: string) => string][] = [
  [/^-?\.\d+/, (typed) => `a number needs a digit before its point. Write ${typed.replace('.', '0.')}`],
  [/^\+[\d.]+/, (typed) => `a number takes no plus sign. Write ${typed.slice(1)}`],
  [/^(true|false|null)\b/i, (typed) => `${typed} must be in lower case. Write ${typed.toLowerCase()}`],
  [/^(None|nil|undefined|NaN|-?Infinity)\b/, (typed) => `JSON has no ${typed}. Give a value, or leave the key out`],
  [/^#/, () => 'a comment starts with //, not #'],
  [/^[，：［］｛｝]/, (typed) => `${typed} is the full-width form. Write ${typed.normalize('NFKC')}`],
  [/^```/, () => 'this line of ``` is not part of the file. Delete it, and the one at the end'],
  [/^['`‘’“”„＂]/, (typed) => `keys and text need straight double quotes ("), not ${typed}`],
  [/^[()]/, () => 'a list goes in square brackets [ ], not round ones'],
  [/^\p{L}[\p{L}\d-]*/u, (typed) => `keys and text need straight double quotes. Write ${quote(typed)}`],
  [/^\p{C}/u, (typed) => `an invisible character (${codePointOf(typed)}) is here. Delete it`],
  [/^./su, (typed) => `${quote(typed)} is not expected here`],
];

export const codePointOf = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** `rest` is the text from the fault on. */
function causeOf(code: ParseErrorCode, rest: string, before: string): string {
  const name = printParseErrorCode(code);
  if (name === 'CommaExpected' && /^0\d/.test(before + rest)) return 'a number can’t start with an extra 0';
  for (const [start, cause] of name === 'InvalidSymbol' ? NOT_JSON : []) {
    const typed = start.exec(rest)?.[0];
    if (typed) return cause(typed);
  }
  return SYNTAX[name] ?? 'this is not valid JSON';
}

/** Text pasted from a web page or a word processor has no-break spaces and the like, which look just like spaces. */
export const withPlainSpaces = (source: string): string =>
  source.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|\/\/.*|([^\S \t\r\n]|\u200b)/g, (all, space?: string) =>
    space ? ' ' : all,
  );

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_BYTES) refuse('', 'the file is larger than the limit of 8 MB');
}

/** Broken syntax is refused at the first fault, since all after it is guesswork. A repeated key joins `mistakes`. */
export function parseJson(source: string, mistakes: Mistake[]): unknown {
  refuseIfTooLarge(source.length);
  if (source.trim() === '') refuse('', 'the file is empty');
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  const text = withPlainSpaces(source.replace(/^\uFEFF/, ''));
  let key = '';

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (value: (typeof open)[number], line: number, column: number): void => {
    add(value);
    if (open.push(value) > DEEPEST) refuse(placeAt(line, column), `nested deeper than the limit of ${DEEPEST}`);
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin(Object.create(null), line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column) {
        key = name;
        if (name in (open.at(-1) ?? {})) {
          mistakes.push({ place: placeAt(line, column), cause: `the key ${quote(name)} is given twice` });
          refuseIfTooMany(mistakes);
        }
      },
      onError: (code, offset, _length, line, column) =>
        refuse(placeAt(line, column), causeOf(code, text.slice(offset, offset + 40), text.charAt(offset - 1))),
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

const placeAt = (line: number, column: number): string => `line ${line + 1}, column ${column + 1}`;
