/** Finds a Chromium for the browser tests, and installs one if the machine has none. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.FANGFALL_CHROMIUM || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function installChromium() {
  const asRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const ways = [
    ...(asRoot ? ['apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'] : []),
    'npx playwright-core install chromium --no-shell',
  ];
  for (const command of ways) {
    if (findChromium()) return;
    try {
      execSync(command, { stdio: 'inherit' });
    } catch {
      // The next way may work, and the message below covers the case that none does.
    }
  }
  if (!findChromium()) {
    throw new Error(
      'The tests need Chromium or Chrome. Install one, and put it on PATH or name it in FANGFALL_CHROMIUM.',
    );
  }
}

/** Draws in software, so that the tests need no GPU, and keeps the browser off the network. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
