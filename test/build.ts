import { execSync } from 'node:child_process';
import { installChromium } from './browser/chromium.ts';

/** Runs once before all tests, so that they meet the site and the command as users get them. */
export default function setup() {
  installChromium();
  execSync('npm run --silent build', { env: { ...process.env, NODE_ENV: 'production' } });
}
