import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const anchorsOf = (page) =>
  (readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('has no link to a file or a heading that is not there', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

it('names a linked file by the name that it has now', () => {
  const misnamed = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\[`?([\w./-]+\.[a-z]+)`?\]\(([^)#]+)/g)]
      .filter(([, label, path]) => !`/${path}`.endsWith(`/${label}`))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(misnamed).toEqual([]);
});

it('lists every npm script in docs/developing.md', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const page = readFileSync('docs/developing.md', 'utf8');
  const isListed = (name) => new RegExp(`\`(npm (run )?)?${name.replace(/^pre(?=start|test)/, '')}[ \`]`).test(page);
  expect(Object.keys(scripts).filter((name) => !isListed(name))).toEqual([]);
});

it('has the API reference that `npm run reference` would write', () => {
  const pagesIn = (folder) =>
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8').split(/\r?\n/)]);
  execSync('npx typedoc --out test-results/api');
  expect(pagesIn('docs/api')).toEqual(pagesIn('test-results/api'));
});
