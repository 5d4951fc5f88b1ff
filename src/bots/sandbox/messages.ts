/** What passes between the page, the runner and a bot. */

/** The name that a bot has in stacks. */
export const BOT_FILE = 'bot.mjs';

/** Lines that one run may print. */
export const MOST_PRINTED = 200;

export interface Program {
  code: string;
  /** `name` is a library's or one of `files`. `from` and `to` include the quotes. */
  imports: { name: string; from: number; to: number }[];
  files: Record<string, string>;
}

export type FromBot =
  | { ready: true }
  | { answer: string }
  | { printed: string }
  | { threw: string; line?: number | undefined }
  | { mistake: 'noAnswer' | 'wrongForm' };
