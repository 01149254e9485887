/** What a driver's message is about: ANGLE's wording, then Mesa's. The first match counts. */
const KINDS = {
  unknown: /undeclared identifier|' undeclared|no function with name/,
  call: /no matching (?:overloaded )?function/,
  hidden: /function name expected|is hidden by/,
  syntax: /syntax error|variable expected|at fieldname start|illegal use of type 'void'/,
  character: /invalid (?:character|number)/,
  reserved: /use of reserved word|reserved built-in name|uses reserved `gl_'/,
  notConstant: /assigning non-constant|initializer of const variable/,
  uniformValue: /cannot initialize this type of qualifier|cannot initialize uniform/,
  outArgument: /cannot be passed for 'out'|function parameter '(?:in)?out/,
  readOnly: /l-value required|read-only variable|non-lvalue in assignment/,
  operands:
    /wrong operand types|only defined for scalars|operands? (?:to|of) .*operator|for (?:arithmetic operator|matrix mult)|must have the same type/,
  branches: /mismatching ternary|operands of \?: operator/,
  assignment: /dimension mismatch|cannot convert from|cannot be assigned to variable/,
  components: /'constructor' : |components to construct|parameters to `\w+' constructor/,
  field: /field selection|component fields|no such field|invalid swizzle|cannot access field/,
  returned: /return is not matching|must return a value|cannot return a value|`return' with/,
  noReturn: /does not return a value|but no return statement/,
  condition: /boolean expression expected|condition must be scalar boolean/,
  redefined: /redefinition|already has a body|' redeclared|' redefined/,
  index: /integer expression required|array index must be integer/,
  outOfRange: /index out of range|index must be </,
  arraySize: /constant expression required|array size must be a constant/,
  recursion: /Recursive function call|has static recursion/,
  noBody: /called by .* is undefined|unresolved reference to function/,
  varying: /varying .*(?:does not match|not declared|not written)|has no matching output/i,
};

export type Kind = keyof typeof KINDS;

export function kindOfMessage(text: string): Kind | undefined {
  // Mesa's words for the two halves of `?:` would pass for those of any operator.
  if (KINDS.branches.test(text)) return 'branches';
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(text));
}
