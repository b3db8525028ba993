import { tmpdir } from 'node:os';
import puppeteer from 'puppeteer-core';
import which from 'which';

/** The system's Firefox, or the one that FIREFOX names. */
export const launchFirefox = (downloads = tmpdir()) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? which.sync('firefox', { nothrow: true }) ?? which.sync('firefox-esr'),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
