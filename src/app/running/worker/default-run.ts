// The build puts these values in place of this file, so that the first fish need not wait for the reader.
import { digest } from '../../../numerics/digest.ts';
import { DEFAULT_TEXT } from '../../../scenario/default.ts';
import { Registry } from '../../../scenario/registry.ts';
import { readText, type Wanted } from './reader.ts';

export const DEFAULT_DIGEST: string = digest([DEFAULT_TEXT]);
export const DEFAULT_WANTED: Wanted = readText(DEFAULT_TEXT, new Registry());
