// The start of an exported page: it unpacks the app and runs it. The build wraps this in a function of `packed`.
(async () => {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const unpacked = new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip')));
  const [style, script] = (await unpacked.text()).split('\0');
  if (document.readyState === 'loading') await new Promise((loaded) => addEventListener('DOMContentLoaded', loaded));
  // The app replaces the body. A browser's "Save page as" must keep the file's own scripts, and not the unpacked one.
  document.head.append(...document.scripts, Object.assign(document.createElement('style'), { textContent: style }));
  const app = Object.assign(document.createElement('script'), { textContent: script });
  document.head.append(app);
  app.remove();
})();
