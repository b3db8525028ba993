import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { Rewrites } from './rewrite.ts';

// What pixi, zod and stdlib register for themselves, and so no bundler can tell that the page never uses.

/** Keeps a module's names, as extensions that extend nothing. */
function hollow(code: string): string {
  const names = /^export \{ (.*) \};$/m.exec(code)?.[1].split(', ') ?? [];
  return names.map((name) => `export class ${name} { static extension = { type: [] }; }`).join('\n');
}

/** Drops each of zod's methods that neither zod nor any file with a schema calls, and so the types that only it makes. */
function withoutUncalledMethods(code: string): string {
  const sources = globSync('src/**/*.{ts,tsx}').map((file) => readFileSync(file, 'utf8'));
  const callers = sources.filter((source) => /zod'|field-types\.ts'|fields\.ts'|\.schema\./.test(source)).join();
  const calls = [...callers.matchAll(/\.(\w+)\(/g), ...code.matchAll(/\b(?:this|inst)\.(\w+)\(/g)];
  const called = new Set(calls.map(([, name]) => name));
  return code.replace(/^ {4}(?:async )?(\w+)\(.*\) \{\n(?: {8}.*\n)+ {4}\},\n/gm, (method, name) =>
    called.has(name) ? method : '',
  );
}

const UNUSED_PIXI = {
  loading: [
    'spritesheet/init',
    'rendering/renderers/shared/texture/sources/VideoSource',
    'rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource',
    'rendering/renderers/gl/texture/uploaders/glUploadVideoResource',
  ],
  masks: [
    'rendering/mask/alpha/AlphaMask',
    'rendering/mask/alpha/AlphaMaskPipe',
    'rendering/mask/stencil/StencilMask',
    'rendering/mask/stencil/StencilMaskPipe',
    'rendering/renderers/gl/GlColorMaskSystem',
    'rendering/renderers/gl/GlStencilSystem',
  ],
  // The view turns the collector off.
  collecting: [
    'rendering/renderers/shared/SchedulerSystem',
    'rendering/renderers/shared/texture/RenderableGCSystem',
    'rendering/renderers/shared/texture/TextureGCSystem',
  ],
  greeting: ['rendering/renderers/shared/startup/HelloSystem'],
  uniformBuffers: [
    'rendering/renderers/gl/GlUboSystem',
    'rendering/renderers/shared/shader/UboSystem',
    'unsafe-eval/ubo/generateUboSyncPolyfill',
  ],
  offscreenDrawing: [
    'rendering/renderers/shared/extract/ExtractSystem',
    'rendering/renderers/shared/extract/GenerateTextureSystem',
    'rendering/renderers/gl/GlBackBufferSystem',
  ],
  meshesAndPaths: ['scene/mesh/gl/GlMeshAdaptor', 'scene/graphics/gl/GlGraphicsAdaptor'],
  webGpu: [
    'rendering/renderers/gpu/WebGPURenderer',
    'rendering/renderers/gpu/GpuUboSystem',
    'scene/particle-container/gpu/GpuParticleContainerPipe',
  ],
  // `pixi.js/unsafe-eval` replaces these.
  codeGenerators: [
    'rendering/renderers/gl/shader/GenerateShaderSyncCode',
    'rendering/renderers/gl/shader/utils/generateUniformsSync',
    'rendering/renderers/gl/shader/utils/createUboSyncSTD40',
    'scene/particle-container/shared/utils/generateParticleUpdateFunction',
  ],
};

/** Stands in for colord. A canvas reads any CSS colour, and gives it back as `#rrggbb` or `rgba(r, g, b, a)`. */
const CANVAS_COLORS = `let brush;
function colord(value) {
  let text = value;
  if (!/^#[\\da-f]{6}$/i.test(text)) {
    brush ??= document.createElement('canvas').getContext('2d');
    brush.fillStyle = value;
    text = brush.fillStyle;
  }
  const [r, g, b, a = 1] =
    text[0] === '#' ? text.match(/\\w\\w/g).map((hex) => parseInt(hex, 16)) : text.match(/[\\d.]+/g).map(Number);
  return { isValid: () => true, rgba: { r, g, b, a } };
}`;

/** For the library and the page. zod's own switch for this would also change the zod of a host page. */
export const WITHOUT_EVAL: Rewrites = {
  // Even zod's test of whether it may compile code is reported as breaking a content security policy.
  'zod/v4/core/schemas.js': (code) => code.replace('const jit = !core.globalConfig.jitless;', 'const jit = false;'),
};

/** For the page alone, whose first fish wait for its script. */
export const WITHOUT_UNUSED: Rewrites = {
  ...Object.fromEntries(
    Object.values(UNUSED_PIXI).flatMap((paths) => paths.map((path) => [`pixi.js/lib/${path}.mjs`, hollow])),
  ),
  // Only filters and cached containers take textures from the pool.
  'pixi.js/lib/rendering/renderers/shared/texture/TexturePool.mjs': () =>
    'export class TexturePoolClass {} export const TexturePool = { setScreenSize() {}, removeScreen() {} };',
  'pixi.js/lib/color/Color.mjs': (code) => code.replace(/^import .*'colord';.*?^extend\(.*?;$/ms, CANVAS_COLORS),
  // Each shader comes in WebGPU's language too.
  ...Object.fromEntries(
    ['scene/particle-container/shared/shader/ParticleShader', 'rendering/batcher/shared/DefaultShader'].map((path) => [
      `pixi.js/lib/${path}.mjs`,
      (code: string) => code.replace(/const gpuProgram = .*?\n {4}\}\);/s, 'const gpuProgram = undefined;'),
    ]),
  ),
  'pixi.js/lib/rendering/renderers/shared/shader/Shader.mjs': (code) =>
    code.replace('GpuProgram.from(gpu)', 'undefined'),
  // stdlib carries stand-ins for what every browser has.
  '@stdlib/utils-define-property/lib/index.js': () => 'module.exports = Object.defineProperty;',
  ...Object.fromEntries(
    ['Float32', 'Float64', 'Uint8', 'Uint16', 'Uint32'].map((kind) => [
      `@stdlib/array-${kind.toLowerCase()}/lib/index.js`,
      () => `module.exports = ${kind}Array;`,
    ]),
  ),
  // Only the reference needs JSON Schemas, and no schema of ours holds itself, which is what the memoizer is for.
  'zod/v4/classic/schemas.js': (code) =>
    withoutUncalledMethods(code)
      .replace('core.config({ memoizer: core.memoizer() })', '')
      .replace(/^ *inst\._zod\.processJSONSchema = .*;$/gm, '')
      .replace(/create(Standard|To)JSONSchemaMethod\(this, [^)]*\)/g, 'undefined'),
};
