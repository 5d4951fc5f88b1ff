/** Finds the browsers that the tests need, and installs those that the machine lacks. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

export const CHROMIUM = {
  setting: 'FANGFALL_CHROMIUM',
  // The shell opens a page in half the time, since it makes no toolbar for each window.
  commands: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
  ],
  debianPackage: 'chromium-headless-shell',
  playwright: chromium,
};

export const FIREFOX = {
  setting: 'FANGFALL_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  debianPackage: 'firefox-esr',
  playwright: firefox,
};

export function find({ setting, commands, playwright }: typeof CHROMIUM) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => commands.map((command) => join(folder, command)));
  return process.env[setting] || [...onPath, playwright.executablePath()].find((path) => existsSync(path));
}

export function install(browser: typeof CHROMIUM) {
  const name = browser.playwright.name();
  const asRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const apt = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${browser.debianPackage}`;
  for (const command of [...(asRoot ? [apt] : []), `npx playwright-core install ${name} --no-shell`]) {
    if (find(browser)) return;
    try {
      execSync(command, { stdio: 'inherit' });
    } catch {
      // The next way may work, and the message below covers the case that none does.
    }
  }
  if (!find(browser)) {
    throw new Error(`The tests need ${name}. Install it, and put it on PATH or name it in ${browser.setting}.`);
  }
}
