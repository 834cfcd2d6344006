import { parseSync, Visitor } from "vite";

/** What the rules need to know of a source file: what it imports, and which members and globals it names. */
export function outlineOf(file, source) {
  const outline = { imports: [], members: [], names: [], collections: [], importedAs: new Map() };
  const lineAt = ({ start }) => source.slice(0, start).split("\n").length;
  const noteImport = ({ source: from }) => {
    if (typeof from?.value === "string") outline.imports.push({ specifier: from.value, line: lineAt(from) });
  };
  new Visitor({
    ImportDeclaration: noteImport,
    ImportExpression: noteImport,
    TSImportType: noteImport,
    ExportAllDeclaration: noteImport,
    ExportNamedDeclaration: noteImport,
    ImportSpecifier: ({ local, imported }) => outline.importedAs.set(local.name, imported.name),
    Identifier(node) {
      if (node.name === "indexedDB") outline.names.push({ name: node.name, line: lineAt(node) });
    },
    MemberExpression(node) {
      const [object, member] = [node.object.name, node.property.name];
      if (outline.importedAs.has(object))
        outline.members.push({ object: outline.importedAs.get(object), member, line: lineAt(node) });
    },
    VariableDeclarator({ id, init }) {
      if (init?.callee?.name === "collection") outline.collections.push(id.name);
    },
  }).visit(parseSync(file, source).program);
  return outline;
}
