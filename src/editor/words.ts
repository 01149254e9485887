/** What the shader is given, by Marchpane or by GLSL itself. Other hosts' names get their colour from the reading. */
export const INPUTS = `
  iResolution iTime iTimeDelta iFrame iFrameRate iMouse iDate iSampleRate
  iChannel0 iChannel1 iChannel2 iChannel3 iChannelTime iChannelResolution
  gl_FragCoord gl_FragColor gl_FragDepth gl_FrontFacing gl_PointCoord gl_PointSize gl_Position
  gl_VertexID gl_InstanceID`
  .trim()
  .split(/\s+/);
