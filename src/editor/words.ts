const words = (text: string): string[] => text.trim().split(/\s+/);

export const KEYWORDS = words(`
  attribute break case centroid const continue default discard do else flat for highp if in inout invariant
  layout lowp mediump out precision return smooth struct switch uniform varying while`);

export const TYPES = words(`
  void bool int uint float vec2 vec3 vec4 bvec2 bvec3 bvec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4
  mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4
  sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow
  isampler2D isampler3D isamplerCube isampler2DArray usampler2D usampler3D usamplerCube usampler2DArray`);

/** What the shader is given, by Marchpane or by GLSL itself. */
export const INPUTS = words(`
  iResolution iTime iTimeDelta iFrame iFrameRate iMouse iDate iSampleRate
  iChannel0 iChannel1 iChannel2 iChannel3 iChannelTime iChannelResolution
  gl_FragCoord gl_FragColor gl_FragDepth gl_FrontFacing gl_PointCoord gl_PointSize gl_Position
  gl_VertexID gl_InstanceID`);
