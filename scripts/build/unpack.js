// The start of an exported page: it unpacks the app and runs it. The build wraps this in a function of `packed`.
(async () => {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const unpacked = new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip')));
  const [style, script] = (await unpacked.text()).split('\0');
  document.head.append(Object.assign(document.createElement('style'), { textContent: style }));
  const app = Object.assign(document.createElement('script'), { textContent: script });
  document.head.append(app);
  // A browser's "Save page as" would otherwise keep it, and start the app twice.
  app.remove();
})();
