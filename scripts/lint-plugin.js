import { existsSync, readdirSync } from 'node:fs';

const FOLDER = new URL('../src/methods/', import.meta.url);
const NAMES = new Set(
  readdirSync(FOLDER).filter((name) => existsSync(new URL(`${name}/index.ts`, FOLDER))),
);

/**
 * The parts of an ESTree node that the rule reads. Each kind of node has only some of them.
 * @typedef {Record<'type' | 'name' | 'value', string> &
 *   { [Part in 'left' | 'right' | 'test' | 'key' | 'callee' | 'object' | 'property']: Node } &
 *   { [List in 'elements' | 'properties' | 'arguments']: Node[] }} Node
 */

/** @param {Node | null} node */
const isName = (node) => node?.type === 'Literal' && NAMES.has(node.value);
/** @param {Node} property */
const hasNamedKey = ({ key }) => isName(key) || NAMES.has(key?.name);

/** Choosing a method by name is fine. Comparing with a name, or listing names, is not. */
const noMethodNames = {
  /**
   * @param {{ report(problem: { node: Node, message: string }): void }} context
   * @returns {Record<string, (node: Node) => unknown>}
   */
  create(context) {
    /** @param {Node} node */
    const report = (node) =>
      context.report({
        node,
        message: 'Only src/methods may test a method’s name. Give its definition a trait instead.',
      });
    return {
      BinaryExpression: (node) => [node.left, node.right].filter(isName).forEach(report),
      SwitchCase: ({ test }) => isName(test) && report(test),
      ArrayExpression: (node) => node.elements.filter(isName).length > 1 && report(node),
      ObjectExpression: (node) => node.properties.filter(hasNamedKey).length > 1 && report(node),
      CallExpression({ callee, arguments: [first] }) {
        const searches = ['includes', 'has', 'indexOf', 'startsWith'].includes(
          callee.property?.name,
        );
        const list = callee.object?.elements ?? [];
        if (searches && (isName(first) || (list.length === 1 && isName(list[0])))) report(callee);
      },
    };
  },
};

export default { meta: { name: 'clusterlens' }, rules: { 'no-method-names': noMethodNames } };
