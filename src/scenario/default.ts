// Apart from the other bundled scenarios, so that the page can start without them.
import text from '../../species/reef.yaml?raw';

export const DEFAULT_SCENARIO = 'reef';
export const DEFAULT_TEXT: string = text;
