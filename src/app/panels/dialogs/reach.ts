/** Who could follow a link to a page. */
export type Reach = 'anyone' | 'network' | 'computer' | 'nobody';

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f:]+\])$/;
const PRIVATE =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}|\[f[cde][\da-f]{2}:.*|[^.:]+|.+\.(local|lan|internal|home\.arpa))$/;

/** `origin` is the window's, which is "null" in a sandbox. */
export function reachOf(address: string, origin: string): Reach {
  const { protocol, hostname } = new URL(address);
  if (origin === 'null' || !/^https?:$/.test(protocol)) return 'nobody';
  if (LOOPBACK.test(hostname)) return 'computer';
  return PRIVATE.test(hostname) ? 'network' : 'anyone';
}
