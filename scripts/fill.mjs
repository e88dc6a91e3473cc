// Fills in a PDF with pdf.js, the engine of Firefox's viewer, for `make viewer`.
// Usage: node fill.mjs FOLDER-WITH-NODE_MODULES FROM.pdf TO.pdf Label=text...
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, from, to, ...answers] = process.argv.slice(2);
const pdfjs = await import(pathToFileURL(`${folder}/node_modules/pdfjs-dist/legacy/build/pdf.mjs`));
const pdf = await pdfjs.getDocument({ data: new Uint8Array(readFileSync(from)) }).promise;
const fields = [];
for (let page = 1; page <= pdf.numPages; page++) {
  fields.push(...(await (await pdf.getPage(page)).getAnnotations()));
}
for (const answer of answers) {
  const [, label, text] = answer.match(/^(.*?)=(.*)$/s);
  const field = fields.find((one) => one.alternativeText === label);
  if (!field) throw new Error(`no field is labelled ${label}`);
  pdf.annotationStorage.setValue(field.id, { value: field.checkBox ? text === "Yes" : text });
}
writeFileSync(to, await pdf.saveDocument());
