// Compiles each top-level file of src/kernels/assembly (or those named) to a Wasm module, wrapped
// as base64 in a TypeScript file so that workers, tests and scripts all load it the same way.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const SOURCE = 'src/kernels/assembly';
const TARGET = 'src/kernels/generated';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

const wanted = process.argv.slice(2);
const names = readdirSync(SOURCE)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

mkdirSync(TARGET, { recursive: true });
for (const name of names) {
  let report = '';
  const { error } = await asc.main([`${SOURCE}/${name}.ts`, '-o', 'out.wasm', ...FLAGS], {
    // TypeScript has no decorators on functions, so the sources keep them in comments for the linter.
    readFile: (file) =>
      existsSync(file) ? readFileSync(file, 'utf8').replaceAll('// @inline', '@inline') : null,
    stderr: { write: (text) => (report += String(text)) },
    writeFile(_file, bytes) {
      const base64 = Buffer.from(bytes).toString('base64');
      writeFileSync(`${TARGET}/${name}.ts`, `export default '${base64}' as string;\n`);
    },
  });
  if (error) throw new Error(`${name} did not compile:\n${report}`);
}
