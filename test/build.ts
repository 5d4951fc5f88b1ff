import { execSync } from 'node:child_process';
import { CHROMIUM, FIREFOX, install } from './browser/find-browser.ts';

/** Runs once before all tests, so that they meet the site and the command as users get them. */
export default function setup() {
  install(CHROMIUM);
  install(FIREFOX);
  execSync('npm run --silent build', { env: { ...process.env, NODE_ENV: 'production' } });
}
