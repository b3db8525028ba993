import { existsSync } from 'node:fs';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
];

/** The system's Chromium, or the one that CHROMIUM names. Undefined leaves Playwright to use its own. */
export function findChromium() {
  return (
    process.env.CHROMIUM ??
    NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ??
    PLACES.find(existsSync)
  );
}

/** Software WebGL is allowed, for machines with no GPU. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--enable-unsafe-swiftshader', '--disable-quic'],
});
