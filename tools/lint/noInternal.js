const packageOf = (path) => /[\\/]packages[\\/](\w+)[\\/]/.exec(path)?.[1];

/** Refuses a member that another package marks `@internal`, which the published types leave out. */
export const noInternal = {
  meta: { messages: { internal: '"{{name}}" is internal, so an outside plugin could not use it.' } },
  create(context) {
    const services = context.sourceCode.parserServices;
    const check = (node, symbol) => {
      const isForeign = symbol?.declarations?.some(
        (each) => packageOf(each.getSourceFile().fileName) !== packageOf(context.filename),
      );
      const isInternal = symbol?.declarations?.some((each) =>
        each.getFullText().slice(0, each.getLeadingTriviaWidth()).includes("@internal"),
      );
      if (isForeign && isInternal) context.report({ node, messageId: "internal", data: { name: symbol.name } });
    };
    return {
      MemberExpression: (node) => check(node, services.getSymbolAtLocation(node.property)),
      "ObjectPattern > Property": (node) =>
        check(node, services.getTypeAtLocation(node.parent).getProperty(node.key.name ?? "")),
    };
  },
};
