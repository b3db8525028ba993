import { APP_FILE, APP_START } from '../../../storage/page-parts.ts';
import { ownScript } from '../../browser.ts';

/** The whole app as one script, to put in an exported page. */
export async function appScript(): Promise<string> {
  const script =
    ownScript ??
    (await fetch(APP_FILE)
      .then((response) => response.text())
      .catch(() => ''));
  if (script.startsWith(APP_START)) return script;
  throw new Error(`The page could not be exported, since its server has stopped or does not have ${APP_FILE}.`);
}

/** In an exported page, the licences of all the code that it holds. */
export const ownLicences = (): string | undefined => ownScript?.slice(APP_START.length, ownScript.indexOf('*/'));
