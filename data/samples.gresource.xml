<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file compressed="true">samples/homestead.colony</file>
  </gresource>
</gresources>
