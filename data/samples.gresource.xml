<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file compressed="true">samples/bare_start.colony</file>
    <file compressed="true">samples/frontier.colony</file>
    <file compressed="true">samples/industry.colony</file>
    <file compressed="true">samples/survival.colony</file>
    <file compressed="true">samples/village.colony</file>
    <file compressed="true">samples/wildlife.colony</file>
    <file compressed="true">samples/wolf_attack.colony</file>
  </gresource>
</gresources>
