<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading/shaders">
    <file>ground.frag</file>
    <file>light.frag</file>
    <file>overview.frag</file>
    <file>quad.frag</file>
    <file>patch.vert</file>
    <file>quad.vert</file>
  </gresource>
</gresources>
