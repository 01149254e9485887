export const KEYWORDS =
  `attribute break case centroid const continue default discard do else flat for highp if in inout
  invariant layout lowp mediump out precision return smooth struct switch uniform varying while`.split(/\s+/);
