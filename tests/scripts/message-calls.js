// Prints, for each script named, the messages that it passes to gettext. See tests/tools/test_script_messages.py.
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";

const MESSAGE_ARGUMENT = { _: 0, ngettext: 0, pgettext: 1 };

function messagesIn(node) {
  const argument = is.isCallExpression(node) && node.arguments[MESSAGE_ARGUMENT[node.expression.text]];
  const messages = argument && is.isStringLiteral(argument) ? [argument.text] : [];
  node.forEachChild((child) => void messages.push(...messagesIn(child)));
  return messages;
}

const [api, rootFiles] = [new API(), process.argv.slice(2)];
const compilerOptions = { allowJs: true, noLib: true, noResolve: true, types: [] };
const [{ program }] = api.createSnapshot({ createPrograms: [{ rootFiles, compilerOptions }] }).getProjects();
console.log(JSON.stringify(rootFiles.map((file) => messagesIn(program.getSourceFile(file)))));
api.close();
