// A browser loads no module from a disk, but it does load this.
if (location.protocol === 'file:')
  document.body.innerHTML = `<main style="max-width: 38em; margin: 3em auto; padding: 1em; font: 1.1em/1.5 system-ui">
<h1>This copy of Phish Tank needs a web server</h1>
<p>A browser will not run it from a disk. In a terminal, in the project's folder, do one of these.</p>
<ul>
<li>To use it now: <code>npm start</code>, or <code>phish serve</code>.</li>
<li>To make one file that does open from a disk, and can be handed to a class: <code>phish page reef --out reef.html</code>.</li>
</ul>
<p>To put it on a web site, copy the whole of <code>dist/app</code> there.</p>
</main>`;
