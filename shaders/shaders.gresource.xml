<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading/shaders">
    <file>common.glsl</file>
    <file>ground.frag</file>
    <file>light.frag</file>
    <file>overlay.frag</file>
    <file>overview.frag</file>
    <file>quad.frag</file>
    <file>patch.vert</file>
    <file>quad.vert</file>
    <file>weather.frag</file>
    <file>weather.vert</file>
  </gresource>
</gresources>
