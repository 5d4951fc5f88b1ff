/** The two ways to hand the page a level of one's own. */
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

const textOf = (level: object | string): string => (typeof level === 'string' ? level : JSON.stringify(level));

/** What follows the site's address in a link to `level`. `more` is such as `&autoplay=1`. */
export const linkTo = (level: object | string, more = ''): string =>
  `?level=custom&seed=1${more}#file=${gzipSync(textOf(level)).toString('base64url')}`;

export const dropLevel = (page: Page, level: object | string, name = 'dropped.json'): Promise<void> =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { text: textOf(level), name },
  );
