import { chromium } from 'playwright-core';
import { CHROMIUM, find } from './find-browser.ts';

/** Draws in software, so that the tests need no GPU, and keeps the browser off the network. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: find(CHROMIUM),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // Otherwise the page's own boxes and text go through SwiftShader too, at several times the cost of the game.
      '--disable-gpu-compositing',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
