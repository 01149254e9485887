import type {
  Block,
  Brackets,
  Call,
  Declaration,
  Expression,
  FunctionNode,
  Name,
  Range,
  Statement,
  TypeSpecifier,
} from '../syntax/tree.ts';
import type { Token } from '../token.ts';
import { BUILT_IN_FUNCTIONS, BUILT_IN_VARIABLES } from './built-ins.ts';
import { constantValue } from './constants.ts';
import { accepts, binaryType, builtInCallType, elementType, literalType, swizzleType } from './inference.ts';
import { lookUp, type Declared, type Scope, type Type } from './symbols.ts';
import { builtInType, fits, isBuiltInType } from './types.ts';

export interface Meaning {
  /** In the order in which they open; the first is the global scope. */
  scopes: Scope[];
  symbols: Declared[];
  /** By token index. */
  symbolAt: Map<number, Declared>;
  /** Names that the code uses and does not declare: built-in functions and variables, the host's, and mistakes. */
  undeclared: Map<string, Name[]>;
}

/** The type of a name that the host supplies. */
export type HostTypes = (name: string) => Type | undefined;

/** Links each name in the tree to its declaration, and gives each expression its type. */
export function resolve(tokens: Token[], tree: Block, hostType: HostTypes): Meaning {
  const resolver = new Resolver(tokens, tree, hostType);
  for (const statement of tree.body) resolver.statement(statement);
  return resolver.meaning;
}

class Resolver {
  readonly meaning: Meaning;
  readonly #tokens: Token[];
  readonly #hostType: HostTypes;
  #scope: Scope;

  constructor(tokens: Token[], { first, last }: Range, hostType: HostTypes) {
    this.#tokens = tokens;
    this.#hostType = hostType;
    this.#scope = { first, last, symbols: new Map() };
    this.meaning = { scopes: [this.#scope], symbols: [], symbolAt: new Map(), undeclared: new Map() };
  }

  statement(node: Statement | undefined): void {
    if (!node) return;
    switch (node.kind) {
      case 'declaration':
        return void this.#declaration(node, 'variable');
      case 'function':
        return this.#function(node);
      case 'block':
        return this.#within(node, () => node.body.forEach((statement) => this.statement(statement)));
      case 'if':
        this.#expression(node.condition);
        for (const branch of [node.then, node.otherwise]) {
          if (branch?.kind === 'declaration') this.#within(branch, () => this.statement(branch));
          else this.statement(branch);
        }
        return;
      case 'loop':
        return this.#within(node, () => {
          this.statement(node.setup);
          if (node.condition?.kind === 'declaration') this.statement(node.condition);
          else this.#expression(node.condition);
          this.#expression(node.step);
          this.statement(node.body);
        });
      case 'switch':
        this.#expression(node.subject);
        return this.statement(node.body);
      default:
        this.#expression(node.value);
    }
  }

  #within({ first, last }: Range, work: () => void): void {
    const parent = this.#scope;
    this.meaning.scopes.push((this.#scope = { first, last, parent, symbols: new Map() }));
    work();
    this.#scope = parent;
  }

  #declare(known: Omit<Declared, 'references' | 'isGlobal'>): Declared {
    const symbol: Declared = {
      ...known,
      isGlobal: known.kind !== 'field' && !this.#scope.parent,
      references: [],
    };
    const { symbols } = this.#scope;
    const namesakes = symbols.get(symbol.name);
    if (symbol.kind === 'function' && namesakes) namesakes.push(symbol);
    else if (symbol.kind !== 'field') symbols.set(symbol.name, [symbol]);
    this.meaning.symbols.push(symbol);
    if (symbol.name) this.#refer(symbol.at, symbol);
    return symbol;
  }

  #refer(at: number, symbol: Declared): void {
    symbol.references.push(at);
    this.meaning.symbolAt.set(at, symbol);
  }

  #type({ name, at, fields, brackets, qualifiers }: TypeSpecifier): Type {
    let struct = isBuiltInType(name)
      ? undefined
      : lookUp(this.#scope, name).find(({ kind }) => kind === 'struct');
    if (fields) {
      const members = fields.flatMap((field) => this.#declaration(field, 'field'));
      struct = this.#declare({ kind: 'struct', name, at, type: { name }, qualifiers, fields: members });
      struct.type.struct = struct;
    } else if (struct) this.#refer(at, struct);
    return this.#sized(struct?.type ?? builtInType(name), brackets);
  }

  #sized(type: Type, brackets: Brackets | undefined): Type {
    this.#expression(brackets?.size);
    return brackets ? { ...type, length: constantValue(brackets.size) ?? 0 } : type;
  }

  #declaration(
    { specifier, declarators }: Declaration,
    kind: Declared['kind'],
    base = this.#type(specifier),
  ): Declared[] {
    const { qualifiers } = specifier;
    // The members of a uniform block with no name of its own are globals.
    if (qualifiers.includes('uniform') && !declarators.length) {
      for (const field of base.struct?.fields ?? []) this.#scope.symbols.set(field.name, [field]);
    }
    return declarators.map((declarator) => {
      let type = this.#sized(base, declarator.brackets);
      const given = this.#expression(declarator.value);
      if (type.length === 0) type = { ...type, length: given?.length ?? 0 };
      const value = qualifiers.includes('const') ? constantValue(declarator.value) : undefined;
      return this.#declare({
        kind,
        name: declarator.name,
        at: declarator.first,
        type,
        qualifiers,
        declarator,
        value,
      });
    });
  }

  #function(node: FunctionNode): void {
    const { name, at, specifier } = node;
    const type = this.#type(specifier);
    const parameters: NonNullable<Declared['parameters']> = [];
    const outer = this.#scope;
    this.#within(node, () => {
      for (const parameter of node.parameters) {
        const base = this.#type(parameter.specifier);
        const [symbol] = this.#declaration(parameter, 'parameter', base);
        parameters.push({ type: symbol?.type ?? base, qualifiers: parameter.specifier.qualifiers });
      }
      const inner = this.#scope;
      this.#scope = outer;
      const prototype = outer.symbols
        .get(name)
        ?.find(
          (other) =>
            other.parameters?.length === parameters.length &&
            other.parameters.every((each, index) => fits(each.type, parameters[index].type)),
        );
      if (!prototype) this.#declare({ kind: 'function', name, at, type, qualifiers: [], node, parameters });
      else this.#refer(at, node.body ? Object.assign(prototype, { at, node }) : prototype);
      this.#scope = inner;
      for (const statement of node.body?.body ?? []) this.statement(statement);
    });
  }

  #expression(node: Expression | undefined): Type | undefined {
    return node && (node.type = this.#infer(node));
  }

  #infer(node: Expression): Type | undefined {
    switch (node.kind) {
      case 'literal':
        return literalType(this.#tokens[node.first]);
      case 'name':
        return this.#name(node, lookUp(this.#scope, node.name)[0]);
      case 'group':
        return this.#expression(node.inner);
      case 'prefix':
      case 'postfix':
        return this.#expression(node.operand);
      case 'binary':
      case 'assignment':
        this.#expression(node.left);
        this.#expression(node.right);
        return node.kind === 'binary' ? binaryType(node) : node.left.type;
      case 'ternary':
        for (const part of [node.condition, node.then, node.otherwise]) this.#expression(part);
        return node.then.type ?? node.otherwise.type;
      case 'index':
        this.#expression(node.object);
        this.#expression(node.index);
        return elementType(node.object.type);
      case 'member': {
        const type = this.#expression(node.object);
        const field = type?.struct?.fields?.find(({ name }) => name === node.name);
        if (field) this.#refer(node.last, field);
        return field?.type ?? swizzleType(type, node.name);
      }
      case 'call':
        return this.#call(node);
    }
  }

  #name(node: Name, symbol: Declared | undefined): Type | undefined {
    if (symbol) {
      this.#refer(node.first, (node.symbol = symbol));
      return symbol.type;
    }
    if (isBuiltInType(node.name)) return builtInType(node.name);
    const uses = this.meaning.undeclared.get(node.name);
    if (uses) uses.push(node);
    else this.meaning.undeclared.set(node.name, [node]);
    return BUILT_IN_VARIABLES.get(node.name) ?? this.#hostType(node.name);
  }

  #call({ callee, args }: Call): Type | undefined {
    for (const argument of args) this.#expression(argument);
    if (callee.kind !== 'name') {
      this.#expression(callee);
      if (callee.kind === 'member') return { name: 'int' };
      return callee.kind === 'index' && callee.object.type
        ? { ...callee.object.type, length: args.length }
        : undefined;
    }
    const candidates = lookUp(this.#scope, callee.name);
    const match = candidates.find(
      ({ parameters }) =>
        !parameters ||
        accepts(
          parameters.map(({ type }) => type),
          args,
        ),
    );
    // A call that fits no overload still means the user's function, unless a built-in has the name too.
    const symbol = match ?? (BUILT_IN_FUNCTIONS.has(callee.name) ? undefined : candidates[0]);
    return this.#name(callee, symbol) ?? builtInCallType(callee.name, args);
  }
}
